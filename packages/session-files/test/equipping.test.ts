import { existsSync, readlinkSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { collectGarbage, forkWithFiles } from "@offshoot/session-files";
import { SessionStore } from "@offshoot/session-manager";
import { expect, test } from "vitest";
import { filesIn, folder, repository, sessionAt, sessionIn, sh } from "./project.ts";

const PROJECT = `
  printf '%s\\n' node_modules '.env*' '*.log' .DS_Store /secrets /data .venv > .gitignore
  printf '%s\\n' '.env*' '!.env.production' '*.pem' tracked.txt > .worktreeinclude
  mkdir -p .husky/_ node_modules/left web/node_modules api/.venv secrets data reports
  touch package-lock.json api/uv.lock tracked.txt web/index.js
  touch node_modules/left/.env web/node_modules/a api/.venv/a data/a a.log reports/a.log .DS_Store .env.production
  echo KEY=1 > .env; chmod 600 .env; echo pem > secrets/é.pem; chmod 700 secrets
  ln -s .env .env.local; ln -s ../outside .env.out; mkfifo .env.pipe
  git init -q secrets/other; touch secrets/other/theirs.pem
  echo '*' > .husky/_/.gitignore; echo 'echo Refused; exit 1' > .husky/pre-commit
  printf '#!/bin/sh\\nsh .husky/pre-commit\\n' > .husky/_/pre-commit; chmod +x .husky/_/pre-commit`;

async function forked(session, options = {}) {
  const { file, notes } = await forkWithFiles(session.open(), { worktree: true, ...options });
  return { ...sessionAt(file), notes: notes.join("\n") };
}

test("a worktree gets the ignored files that the project names, and its hooks, each time that it is made", async () => {
  const root = repository(PROJECT);
  sh(root, "git config core.hooksPath .husky/_");
  const parent = await sessionIn(root, "echo one > one.txt");
  const now = await parent.files().now();
  const lacks = [".env.out", ".env.production", "node_modules", "api/.venv", "data"];
  const suggestedSetUp = "npm ci && (cd api && uv sync --frozen)";
  expect(await parent.files().previewWorktree(now)).toEqual({ lacks, suggestedSetUp, notes: [] });
  expect(await parent.files().previewWorktree(now, { command: "make" })).toEqual({
    lacks,
    setUp: "make",
    notes: [],
  });

  const fork = await forked(parent);
  const expectEquipped = ({ cwd }, key) => {
    expect(filesIn(cwd)).toMatchObject({ ".env": key, "secrets/é.pem": "pem" });
    expect([".env", "secrets"].map((path) => statSync(join(cwd, path)).mode & 0o777)).toEqual([0o600, 0o700]);
    expect(readlinkSync(join(cwd, ".env.local"))).toBe(".env");
    expect([...lacks, "secrets/other", ".env.pipe"].filter((path) => existsSync(join(cwd, path)))).toEqual(
      [],
    );
    expect(() => sh(cwd, "git commit --allow-empty -m No")).toThrow(/Refused/);
  };
  expectEquipped(fork, "KEY=1");
  expect(fork.notes).toContain("not copied to the worktree: .env.out (a link out of the project).");
  expect(fork.notes).toContain(`lacks what git ignores: ${lacks.join(", ")}.`);
  expect(fork.notes).toContain(suggestedSetUp);

  // Copies that are unchanged hold nothing up. A fork of a freed worktree gets the project's.
  const free = async () => (await collectGarbage(new SessionStore(), { worktrees: true })).worktrees;
  expect((await free())[0].kept).toBeUndefined();
  sh(root, "echo KEY=2 > .env");
  const second = await forked(fork, { worktree: { advises: false, command: "cp .env seen.log" } });
  expectEquipped(second, "KEY=2");
  expect(filesIn(second.cwd)["seen.log"]).toBe("KEY=2");
  expect(second.notes).not.toContain("lacks");
  expect((await fork.files().bringBack()).join()).toContain(`run this there: ${suggestedSetUp}`);
  expectEquipped(fork, "KEY=2");
  sh(fork.cwd, "echo KEY=3 > .env");
  expect((await free()).find(({ path }) => path === fork.cwd)).toMatchObject({ unsaved: [".env"] });
});

test("nothing is copied among pulled files, past the limits, through a link or where git would not ignore it", async () => {
  const outside = folder();
  const root = repository(`echo .hooks > .gitignore; ln -s ${outside} config`);
  const parent = await sessionIn(
    root,
    `rm config; mkdir config big .hooks; printf '%s\\n' .env /big >> .gitignore; echo '*' > .worktreeinclude
    git config core.hooksPath .hooks; touch .env config/.env .hooks/pre-commit; head -c 2000000 /dev/zero > big/a`,
  );
  writeFileSync(join(new SessionStore().home, "settings.json"), '{"maxChangedMiB": 1}');
  const early = await forked(parent, parent.point(1, "before"));
  expect(early.notes).toContain("not copied to the worktree: big (too much), .env (not ignored there).");
  expect(Object.keys(filesIn(early.cwd)).filter((path) => /env|big/.test(path))).toEqual([]);
  expect(filesIn(outside)).toEqual({});

  // Nor do they reach a later fork of those files, once the first worktree is gone.
  const pulled = await forked(parent, { snapshot: { ...(await parent.files().now()), elsewhere: true } });
  expect(pulled.notes).toMatch(/were pulled, so none.*hooks do not run in the worktree/s);
  const saved = filesIn(pulled.cwd);
  expect(Object.keys(saved).sort()).toEqual([".gitignore", ".worktreeinclude"]);
  await collectGarbage(new SessionStore(), { worktrees: true });
  expect(filesIn((await forked(pulled)).cwd)).toEqual(saved);
  await pulled.files().bringBack();
  expect(filesIn(pulled.cwd)).toEqual(saved);

  const plain = await sessionIn(folder("echo .env | tee .gitignore > .worktreeinclude; echo A > .env"));
  expect(filesIn((await forked(plain)).cwd)[".env"]).toBe("A");
});
