// Checkpoints and worktrees beside git's own commands, in one generated repository.

import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bytesIn } from "@offshoot/disk";
import { forkWithFiles } from "@offshoot/runtime";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { SessionStore } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";
import { SCRATCH } from "./data.ts";
import { type Cells, counted, milliseconds, times } from "./figures.ts";
import { median } from "./median.ts";
import { changeFiles, git, makeRepository, ROOT } from "./repository.ts";
import { PLACE } from "./serve.ts";
import { time } from "./time.ts";

const IGNORED = 50_000;
const CHECKPOINTS = 100;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export async function* measureFiles(rounds: number): AsyncGenerator<Cells> {
  await makeRepository();
  const store = new CheckpointStore(PLACE);
  yield ["The first checkpoint", "", milliseconds(await time(() => store.snapshot(ROOT))), ""];
  // So large a checkpoint starts the packer, which must not change the store while it is measured.
  await store.pack();
  const firstBytes = await bytesIn(PLACE.home);

  const beside = (title: string, theirs: number[], ours: number[]): Cells => [
    title,
    milliseconds(median(theirs)),
    milliseconds(median(ours)),
    times(median(ours) / median(theirs)),
  ];
  const laterCheckpoints = async (): Promise<[number[], number[]]> => {
    const [statuses, checkpoints]: [number[], number[]] = [[], []];
    for (let round = 0; round < CHECKPOINTS; round++) {
      changeFiles(round);
      statuses.push(await time(() => git("status", "--porcelain")));
      checkpoints.push(await time(() => store.snapshot(ROOT)));
      // So that git, too, has only ten to report.
      git("commit", "--all", "--message=More");
    }
    return [statuses, checkpoints];
  };
  yield beside("A later checkpoint, beside `git status`", ...(await laterCheckpoints()));
  yield ["Space for the first checkpoint, once packed", "", megabytes(firstBytes), ""];
  yield [`Space for ${CHECKPOINTS} more`, "", megabytes((await bytesIn(PLACE.home)) - firstBytes), ""];

  appendFileSync(join(ROOT, ".git/info/exclude"), "node_modules/\n");
  for (let number = 0; number < IGNORED; number++) {
    const path = join(ROOT, "node_modules", `package${number % 1000}`, `file${number}.js`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "");
  }
  yield beside(
    `A later checkpoint, with ${counted(IGNORED)} ignored files in \`node_modules\``,
    ...(await laterCheckpoints()),
  );

  using session = new SessionStore(PLACE).create(ROOT);
  const { customType, data } = OWN_ENTRIES.checkpoint.of({
    phase: "start",
    snapshot: await store.snapshot(ROOT),
  });
  session.appendCustomEntry(customType, data);
  const entryId = session.appendMessage({ role: "user", content: "Go" });
  const [adds, forks]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    adds.push(await time(() => git("worktree", "add", join(SCRATCH, `worktree${round}`))));
    forks.push(
      await time(() => forkWithFiles(session, { entryId, position: "at", worktree: true, store: PLACE })),
    );
  }
  yield beside("A worktree fork, beside `git worktree add`", adds, forks);
}
