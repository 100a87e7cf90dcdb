// The sessions of other agents, with the checkpoints that their hooks took, are sessions like any other.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Experiments } from "@offshoot/experiments";
import { CheckpointRecorder, forkWithFiles, SessionFiles } from "@offshoot/session-files";
import { appendRecords, journalPath } from "@offshoot/session-files/internal";
import { claude, claudeRecord, codex, git, scratchRepository, writeFile } from "@offshoot/test-kit";
import { CheckpointStore } from "@offshoot/workspace";
import { expect, it } from "vitest";
import { append, follow, followingStore, PATHS } from "../../interop/test/agents.ts";

const namesIn = (folder) => readdirSync(folder).filter((name) => name !== ".git");

it.each([
  ["claude", "claude-1"],
  ["codex", "t1"],
])(
  "blames, bisects, forks, compares, restores, merges and commits a followed session of %s",
  async (agent, sessionId) => {
    const [cwd, store] = [scratchRepository(), followingStore()];
    const checkpoints = new CheckpointStore({ home: store.home });
    const hook = async (kind, turnId) => {
      const checkpoint = { snapshot: await checkpoints.snapshot(cwd) };
      const record = { version: 1, kind, turnId, time: Date.now(), cause: "prompt", cwd, checkpoint };
      appendRecords(journalPath({ home: store.home, agent, sessionId }), [record]);
    };
    if (agent === "codex") append(PATHS.codex(), [codex.meta(sessionId, { cwd })]);
    for (const [index, name] of ["a", "bad", "c"].entries()) {
      await hook("start", `turn-${name}`);
      writeFile(join(cwd, name), name);
      const said = [claude.user(name, { promptId: `turn-${name}` }), claude.line(name, "done")].map(
        (fields, step) => claudeRecord(2 * index + step + 1, 2 * index + step, { ...fields, cwd }),
      );
      const timestamp = new Date().toISOString();
      append(
        PATHS[agent](),
        (agent === "claude" ? said : codex.turn(name, "done")).map((each) => ({ ...each, timestamp })),
      );
      await follow(store);
      await hook("end", `turn-${name}`);
      if (index === 1) writeFile(join(cwd, "by-hand"), "mine");
    }
    await follow(store);
    using session = store.open(sessionId);
    const [experiments, entryId] = [new Experiments({ store }), session.resolveEntry("@2")];

    expect((await experiments.blame(session, join(cwd, "bad"), { line: 1 })).entryId).toBe(entryId);
    expect((await experiments.bisect(session, { check: "test ! -e bad" })).entryId).toBe(entryId);

    const made = await forkWithFiles(session, { entryId, position: "before", worktree: true });
    expect(namesIn(made.cwd)).toEqual(["a"]);
    {
      using fork = store.open(made.file);
      const recorder = new CheckpointRecorder({
        cwd: made.cwd,
        sessionFile: made.file,
        warn: expect.unreachable,
      });
      const save = ({ customType, data }) => fork.appendCustomEntry(customType, data);
      await recorder.start(save);
      fork.appendMessage({ role: "user", content: "another way" });
      writeFile(join(made.cwd, "good"), "good");
      await recorder.end(save);
    }
    const { files } = await experiments.compare(sessionId, made.sessionId);
    expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(["bad", "c", "good"]));

    await new SessionFiles(session).restore({ entryId, position: "before" });
    expect(namesIn(cwd)).toEqual(["a", "by-hand"]);
    session.close();
    await experiments.merge(made.sessionId, { summary: "Found" });
    expect(readFileSync(join(cwd, "good"), "utf8")).toBe("good");

    git(cwd, "config", "user.name", "Test");
    git(cwd, "config", "user.email", "test@example.com");
    expect(await experiments.commit(sessionId)).toMatchObject({ sessionIds: [sessionId, made.sessionId] });
    expect(git(cwd, "status", "--porcelain")).toBe("?? by-hand");
  },
);
