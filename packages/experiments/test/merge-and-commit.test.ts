import { Experiments } from "@offshoot/experiments";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { SessionManager } from "@offshoot/session-manager";
import { withCode } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { repository, sessionIn, sh } from "./scripted-turns.ts";

const trailers = (root) =>
  sh(root, "git log -1 --format='%(trailers:key=Offshoot-Session,valueonly)'").split("\n");

it("commits a fork's work in its parent, with the parent's own only where the fork's builds on it", async () => {
  const [root, lab] = [repository("seq 9 > a"), new Experiments()];
  const parent = sessionIn(root);
  await parent.turn("echo start > base; echo apart > apart", "Lay the ground for it");
  const fork = await parent.fork({ name: "Try Redis: l'été ../x.lock sk-a1b2c3d4e5" });
  expect(fork.sh("git branch --show-current")).toMatch(/^offshoot\/try-redis-lété-x-lock-[0-9a-f]{8}$/);
  await fork.turn("true", "Could the limits be kept in Redis?");
  await fork.turn("sed -i 9s/.*/fork/ a", "Yes, do");
  sh(root, "sed -i 1s/.*/mine/ a; git rev-parse HEAD > .git/MERGE_HEAD");
  await expect(lab.mergeAndCommit(fork.file)).rejects.toThrow(withCode("GIT_BUSY"));
  expect(sh(root, "rm .git/MERGE_HEAD; tail -1 a")).toBe("9");

  const preview = await lab.mergeAndCommit(fork.file, { dryRun: true });
  sh(root, "printf '#!/bin/sh\\nexit 1' > .git/hooks/pre-commit; chmod +x .git/hooks/pre-commit");
  await expect(lab.mergeAndCommit(fork.file)).rejects.toThrow(/^The fork is merged/);
  const first = await lab.mergeAndCommit(fork.file, { verify: false });
  sh(root, "rm .git/hooks/pre-commit");
  const message = `Could the limits be kept in Redis?\n\nPrompts:\n- Could the limits be kept in Redis?\n- Yes, do\n\nOffshoot-Session: ${fork.id}\n`;
  expect([preview.committed.message, first.committed.message]).toEqual([message, message]);
  expect(first.commit).toBe(sh(root, "git rev-parse HEAD"));
  expect(sh(root, "git show HEAD:a | sed -n '1p;$p'; git status --porcelain")).toBe(
    "1\nfork\n M a\n?? apart\n?? base",
  );

  await fork.turn("echo more >> base", "Build on the ground now");
  await lab.mergeAndCommit(fork.file);
  expect(sh(root, "git show HEAD:base; git status --porcelain")).toBe("start\nmore\n M a\n?? apart");
  expect(trailers(root)).toEqual([fork.id, parent.id]);

  // In its own worktree, a fork commits what it inherited too.
  await fork.commit();
  expect([fork.sh("git status --porcelain"), trailers(fork.cwd)]).toEqual(["", [fork.id, parent.id]]);
  const beside = await parent.fork({ worktree: false });
  await beside.turn("echo x > beside");
  await lab.mergeAndCommit(beside.file);
  expect([sh(root, "git show --name-only --format="), trailers(root)]).toEqual(["beside", [beside.id]]);
});

it("keeps a fork's commits: as they are, or on top of the parent's, and each only once", async () => {
  const [root, lab] = [repository("seq 9 > a; echo x > staged"), new Experiments()];
  const parent = sessionIn(root);
  await parent.turn("true", "Speed up the parser");
  const fork = await parent.fork();
  expect(fork.sh("git branch --show-current")).toMatch(/^offshoot\/speed-up-the-parser-/);
  await fork.turn("sed -i 9s/.*/one/ a; git commit -qam One; sed -i 9s/.*/rest/ a", "Make the first changes");
  sh(root, "sed -i 1s/.*/mine/ a; echo mine > staged; git add staged");
  expect((await lab.merge(fork.file, { dryRun: true })).warnings).toEqual([
    expect.stringMatching(/1 commit .* keep the fork's commits/),
  ]);
  const keep = () => lab.mergeAndCommit(fork.file, { keepCommits: true, message: "Rest" });
  const start = sh(root, "git rev-parse HEAD");
  expect(await keep()).toMatchObject({
    warnings: [],
    keptCommits: [{ commit: fork.sh("git rev-parse HEAD"), subject: "One" }],
    committed: { previous: start, leftOut: [] },
  });
  expect(sh(root, "git show HEAD:a | sed -n '1p;$p'")).toBe("1\nrest");

  await fork.turn("echo b > b; git add -A; git commit -qm Two --author 'Other <other@example.com>'");
  expect(await keep()).toMatchObject({ keptCommits: [{ subject: "Two" }], committed: { commit: null } });
  expect(trailers(root)).toEqual([fork.id]);
  expect(await keep()).toMatchObject({ commit: null, keptCommits: [] });
  expect(sh(root, "git log --format=%s/%an; git status --porcelain")).toBe(
    "Two/Other\nRest/Test\nOne/Test\nFirst/Test\n M a\nM  staged",
  );

  await fork.turn("echo fork > staged; git commit -qam Three; echo x > staged; echo c > c");
  await expect(keep()).rejects.toThrow(/cannot be kept, since they conflict with what is staged: staged/);
  expect(sh(root, "ls")).not.toContain("c");
});

it("a pull request's text has what was asked and what was dropped, masked and as plain text", async () => {
  const lab = new Experiments();
  const session = sessionIn(repository("echo DB=Zq8vLm2xKp4w7Rt9 > .env; echo .env > .gitignore"));
  await expect(lab.pullRequest(session.file)).rejects.toThrow(withCode("NOT_FOUND"));
  await session.turn("echo 1 > limit", "Limit logins with Zq8vLm2xKp4w7Rt9");
  await session.turn("echo 2 > limit", "Use a global lock", "It deadlocks.");
  await session.rewind(2);
  await session.turn("echo 3 > limit", "Ask @team about ![x](y) <b> in `a<b`");
  await session.restore(2);
  const [winner, loser] = [await session.fork(), await session.fork()];
  await winner.turn("echo x > redis", "Use Redis");
  await loser.turn("echo x > pg", "Use Postgres", "Too slow.");
  {
    using raced = SessionManager.open(loser.file);
    const { customType, data } = OWN_ENTRIES.check.of({ command: "npm test", passed: false, leftovers: [] });
    raced.appendCustomEntry(customType, data);
  }
  expect((await lab.pullRequest(winner.file)).body).toContain(
    "- Use Postgres\n  - Its last reply: Too slow.\n  - `npm test` failed.\n  - Tried in another fork",
  );
  await session.turn("echo x > docs", "Write the manual");
  await lab.merge(winner.file);

  expect(await lab.pullRequest(session.file)).toMatchObject({
    title: "Limit logins with [masked .env value]",
    body: `## What was asked

- Limit logins with \\[masked .env value\\]
- Write the manual
- Use Redis

## What changed

- \`docs\` (added)
- \`limit\` (added)
- \`redis\` (added)

## Tried and dropped

- Use a global lock
  - Its last reply: It deadlocks.
  - The conversation went back, and took another way.
- Use Postgres
  - Its last reply: Too slow.
  - \`npm test\` failed.
  - Tried in a fork that was not merged.
- Ask \`@team\` about !\\[x\\](y) \\<b> in \`a<b\`
  - Its changes were taken back.

Offshoot-Session: ${session.id}
`,
  });
});
