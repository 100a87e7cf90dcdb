import type { Pace } from "@offshoot/disk";
import { Masker } from "@offshoot/interop/internal";
import type { SessionTree } from "@offshoot/session-format";
import { entriesOf, PROJECT_ROOT } from "../format/entries.ts";
import type { SharedEntries } from "../format/shared-session.ts";

/**
 * A masker for the entries that are about to go. Of those that went before, it learns only from the ones in which
 * something was masked, so a later push takes no longer for a long session.
 * @param roots The folders that have been the project's root.
 */
export async function maskerFor(
  { tree, cwd, roots }: { tree: SessionTree; cwd: string; roots: readonly string[] },
  unsent: readonly string[],
  sent: SharedEntries | undefined,
  pace: Pace,
): Promise<Masker> {
  const pattern = patternOf(roots);
  const masker = new Masker(cwd, { folders: roots, rewrite: (text) => text.replace(pattern, PROJECT_ROOT) });
  const { shape } = tree;
  const places = new Set<number>();
  for (const id of [...(sent ? maskedIn(sent) : []), ...unsent]) {
    // A result is known to be a `.env` file by its call.
    let place = shape.find(id);
    for (
      ;
      place >= 0 && !places.has(place) && shape.kind(place) === "toolResult";
      place = shape.parent(place)
    )
      places.add(place);
    if (place >= 0) places.add(place);
  }
  const ids = [...places].sort((a, b) => a - b).map((place) => shape.id(place));
  for await (const entry of pace.over(entriesOf(tree, ids))) await masker.learn(entry);
  await masker.finishLearning();
  return masker;
}

function* maskedIn({ bytes }: SharedEntries): Generator<string> {
  for (let at = bytes.indexOf("[masked "); at >= 0; ) {
    const next = bytes.indexOf("\n", at);
    const end = next < 0 ? bytes.length : next;
    yield JSON.parse(bytes.toString("utf8", bytes.lastIndexOf("\n", at) + 1, end)).id;
    at = bytes.indexOf("[masked ", end);
  }
}

/** Finds any of some folders as a whole path or the start of one: as it is, in JSON, and with the other slashes. */
function patternOf(folders: readonly string[]): RegExp {
  const spellings = folders
    .flatMap((folder) => [folder, folder.replaceAll("\\", "\\\\"), folder.replaceAll("\\", "/")])
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(
    String.raw`(?:(?<![\w.~-])|(?<=\\[nt]|-[A-Z]|\[[\d;]*m))(?:${[...new Set(spellings)].join("|")})(?![\w-]|\.\w)`,
    "g",
  );
}
