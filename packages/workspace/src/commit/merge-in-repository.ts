import { CONFLICT, mergeVersions } from "../operations/three-way.ts";
import { type Change, isFile, type Version } from "../store/versions.ts";
import type { Repository } from "./repository.ts";

/** Makes a change in a version of the file. All are by the repository's own ids. */
export async function mergeInRepository(
  repository: Repository,
  { from, to }: Change,
  version: Version,
): Promise<Version | typeof CONFLICT> {
  if (version === from || version === to) return to;
  if (![from, to, version].every(isFile)) return CONFLICT;
  const [base, ours, theirs] = [
    await repository.load(from),
    await repository.load(version),
    await repository.load(to),
  ];
  const merged = await mergeVersions(repository.objects, base, ours, theirs);
  return merged === CONFLICT ? CONFLICT : ((await repository.save([merged]))[0] ?? null);
}
