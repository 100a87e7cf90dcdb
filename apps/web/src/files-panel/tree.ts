export interface TreeRow {
  path: string;
  name: string;
  /** From 1. */
  level: number;
  /** Undefined for a file. */
  isOpen?: boolean;
}

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** The rows that show while these folders are open: in each folder, its folders and then its files. */
export function treeRows(
  paths: readonly string[],
  open: ReadonlySet<string>,
  prefix = "",
  level = 1,
): TreeRow[] {
  const inside = Map.groupBy(paths, (path) =>
    path.slice(prefix.length, path.indexOf("/", prefix.length) + 1 || undefined),
  );
  const isFolder = (name: string): boolean => name.endsWith("/");
  return [...inside]
    .sort(([a], [b]) => Number(isFolder(b)) - Number(isFolder(a)) || byName(a, b))
    .flatMap(([name, below]): TreeRow[] => {
      const path = prefix + name;
      if (!isFolder(name)) return [{ path, name, level }];
      const isOpen = open.has(path);
      return [
        { path, name: name.slice(0, -1), level, isOpen },
        ...(isOpen ? treeRows(below, open, path, level + 1) : []),
      ];
    });
}

/** For what is not shown as a tree. */
export function flatRows(paths: readonly string[]): TreeRow[] {
  return paths.map((path) => ({ path, name: path, level: 1 }));
}
