import { Pace } from "@offshoot/disk";
import type { Commit, Repository, Text } from "@offshoot/workspace/internal";
import { type ExplainedLine, Explainer } from "./explain.ts";
import { Departures } from "./matching/across-files.ts";
import { align } from "./matching/align.ts";
import { countOf } from "./matching/lines.ts";
import type { Pairing } from "./matching/pairing.ts";
import { isRecorded, type PlacedStep } from "./tracing/history.ts";
import type { Evidence, Sighting } from "./tracing/leads.ts";
import { COMMIT_TICK_MS } from "./verdicts.ts";

const MOST_FILES = 1000;
/** How many of a file's changes are searched for the turn that removed a line. */
const MOST_REMOVERS = 30;

export interface ExplainedCommit {
  /** Those that it adds, and does not only move or reformat. */
  lines: ExplainedLine[];
  /** For each line that it removes, the turn that removed it, where one did. */
  removers: PlacedStep[];
  warnings: string[];
}

export async function explainCommit(
  evidence: Evidence,
  repository: Repository,
  commit: Commit,
): Promise<ExplainedCommit> {
  const { versions, signal } = evidence;
  const all = await repository.changesOf(commit);
  const changes = all.slice(0, MOST_FILES);
  const ids = changes.flatMap(({ from, to }) => [from ?? [], to ?? []].flat());
  const texts = new Map((await repository.read(ids)).map((text, place) => [ids[place], text]));
  const files = changes.flatMap(({ path, from, to }) => {
    const [before, after] = [from, to].map((id) => (id === null ? "" : texts.get(id)));
    if (typeof after !== "string") return [];
    return {
      path,
      id: to ?? undefined,
      pairing: align(versions.versionOf(before ?? ""), versions.versionOf(after)),
    };
  });

  const [explainer, departures] = [new Explainer(evidence), new Departures(files)];
  const readBeside = (paths: readonly string[]): Promise<Text[]> =>
    repository.read(paths.map((path) => `${commit.id}:${path}`));
  const explained: ExplainedCommit = { lines: [], removers: [], warnings: [] };
  for await (const { path, id, pairing } of new Pace(signal).over(files)) {
    const time = commit.committed + COMMIT_TICK_MS;
    const sighting = { path, id, lines: pairing.after, folder: repository.root, time, readBeside };
    const moved = departures.into(pairing, (file) => file.path === path);
    const added = pairing.newPlaces().filter((place) => !moved.has(place));
    for (const line of await explainer.explain(sighting, added, async () => ({ get: () => commit })))
      explained.lines.push(line);
    for (const step of await removersOf(evidence, sighting, pairing)) explained.removers.push(step);
  }
  if (all.length > changes.length)
    explained.warnings.push(`Only the first ${MOST_FILES} of the commit's ${all.length} files were traced.`);
  return explained;
}

/** Goes back through the turns in the folder, as far as the first that still had each line. */
async function removersOf(
  { history, versions, turns }: Evidence,
  { path, folder, time }: Sighting,
  pairing: Pairing,
): Promise<PlacedStep[]> {
  const gone = pairing.gonePlaces().flatMap((place) => pairing.before[place] ?? []);
  const waiting = new Set(
    gone.filter((line) => !line.isTrivial && countOf(line, pairing.before) === 1).map(({ key }) => key),
  );
  const changes = history
    .changesTo(path)
    .filter((change) => isRecorded(change) && change.step.folder === folder && change.step.start < time);
  const removers: PlacedStep[] = [];
  for (const change of changes.slice(-MOST_REMOVERS).reverse()) {
    const own = waiting.size > 0 ? await versions.pairingOf(change) : undefined;
    if (!own) break;
    const { step } = change;
    for (const { key } of own.after) waiting.delete(key);
    for (const [place, { key }] of own.before.entries())
      if (
        waiting.delete(key) &&
        own.isGone(place) &&
        !step.fork &&
        !step.pulled &&
        turns.of(step).mayHaveChanged(path)
      )
        removers.push(step);
  }
  return removers;
}
