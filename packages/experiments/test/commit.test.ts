import { spawn } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, withCode, writeFile } from "@offshoot/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { repository, sessionIn, sh } from "./scripted-turns.ts";

const TOKEN = `ghp_${"a1B2".repeat(9)}`;
const hook = (root, name, script) =>
  chmodSync(writeFile(join(root, ".git/hooks", name), `#!/bin/sh\n${script}\n`), 0o755);
const words = (text) => text.split("\n").join(" ");
const stateOf = (root) =>
  sh(root, "git rev-parse HEAD; git ls-files --stage; git status --porcelain; git diff");
const reasons = ({ leftOut }) => Object.fromEntries(leftOut.map(({ path, reason }) => [path, reason]));

it("commits the session's lines and no others, keeps what is staged, and then takes only what is new", async () => {
  const root = repository("seq 9 > a; seq 9 > b; seq 9 > staged; seq 30 > old; echo x > tool; echo x > gone");
  const session = sessionIn(root);
  sh(root, "sed -i 1s/.*/mine/ a old; sed -i 1s/.*/mine/ staged; git add staged; echo mine > notes");
  await session.turn(
    "sed -i 2s/.*/two/ a; sed -i 5s/.*/five/ staged; mv old new; chmod +x tool; ln -s a link; rm gone; mkdir gone; echo in > gone/é",
    `Rework the files. Use ${TOKEN} to sign in.`,
  );
  sh(root, "echo mine >> a; echo mine >> b; echo unstaged >> staged");
  await session.turn("true", "What now?");
  const [before, files] = [stateOf(root), sh(root, "cat a b staged new")];

  const preview = await session.commit({ dryRun: true });
  expect(stateOf(root)).toBe(before);
  expect(preview.message).toBe(
    `Rework the files. Use [masked GitHub token] to sign in\n\nOffshoot-Session: ${session.id}\n`,
  );
  const made = await session.commit({ expectedPlanId: preview.planId });
  expect(made).toMatchObject({
    commit: sh(root, "git rev-parse HEAD"),
    branch: "main",
    leftOut: [],
    message: preview.message,
  });
  expect(made.files.filter(({ partial }) => partial).map(({ path }) => path)).toEqual(["a", "new", "staged"]);
  expect({
    a: words(sh(root, "git show HEAD:a")),
    new: sh(root, "git show HEAD:new"),
    committed: words(sh(root, "git show HEAD:staged")),
    staged: words(sh(root, "git show :staged")),
    modes: words(
      sh(
        root,
        "git -c core.quotePath=false ls-tree -r --format='%(objectmode):%(path)' HEAD gone link tool old",
      ),
    ),
    status: sh(root, "git status --porcelain").split("\n"),
    files: sh(root, "cat a b staged new"),
  }).toEqual({
    a: "1 two 3 4 5 6 7 8 9",
    new: sh(root, "seq 30"),
    committed: "1 2 3 4 five 6 7 8 9",
    staged: "mine 2 3 4 five 6 7 8 9",
    modes: "100644:gone/é 120000:link 100755:tool",
    status: [" M a", " M b", " M new", "MM staged", "?? notes"],
    files,
  });
  expect(await session.commit()).toMatchObject({ commit: null, files: [], leftOut: [] });

  await session.turn("sed -i 2s/.*/zwei/ a", "Translate the second line");
  await session.turn("echo junk >> a; echo junk > junk", "Add junk");
  await session.restore(4);
  const second = await session.commit();
  expect(second.message).toBe(`Translate the second line\n\nOffshoot-Session: ${session.id}\n`);
  expect(words(sh(root, "git show HEAD:a"))).toBe("1 zwei 3 4 5 6 7 8 9");

  // Taken back as the manual says, it can be made again.
  sh(root, `git reset --soft ${second.previous}`);
  await expect(session.commit({ expectedPlanId: preview.planId })).rejects.toThrow(withCode("FILES_CHANGED"));
  await expect(session.commit({ message: " \n" })).rejects.toThrow(withCode("INVALID_ARGUMENT"));
  await session.commit({ message: "Again\n\nSigned-off-by: Test <test@example.com>" });
  expect(sh(root, `git log -1 --format='%(trailers)'; git diff --stat HEAD ${second.commit}`)).toBe(
    `Signed-off-by: Test <test@example.com>\nOffshoot-Session: ${session.id}`,
  );
});

it("names what it leaves out, and takes such a file whole only when asked", async () => {
  const root = repository(
    "for f in same moved hidden both; do seq 9 > $f; done; printf '\\0a' > image; echo build > .gitignore",
  );
  const session = sessionIn(root);
  sh(root, "echo mine > untracked; git update-index --assume-unchanged hidden; sed -i '1i my line' moved");
  await session.turn(
    "sed -i 5s/.*/five/ same hidden; echo more >> untracked; printf b >> image; echo KEY=1 > .env; echo KEY= > .env.example; mkdir build; echo x > build/x; sed -i '1d;$a my line' moved",
  );
  sh(root, "sed -i s/five/cinq/ same; printf c >> image");
  const [end, endOther] = [await session.begin(":"), await sessionIn(root).begin("echo x >> both")];
  await expect(session.commit()).rejects.toThrow(withCode("SESSION_BUSY"));
  await endOther();
  await end();

  const made = await session.commit();
  expect(sh(root, "git show --name-only --format=")).toBe(".env.example");
  expect(reasons(made)).toEqual({
    ".env": "secret",
    both: "shared",
    "build/x": "ignored",
    hidden: "hidden",
    image: "mixed",
    moved: "mixed",
    same: "mixed",
    untracked: "untracked",
  });
  const asked = await session.commit({ include: ["same", ".env", "build"] });
  expect(asked.warnings).toEqual([expect.stringContaining("Nothing of build can be included")]);
  expect(words(sh(root, "git show --name-only --format=; git show HEAD:same"))).toBe(
    ".env same 1 2 3 4 cinq 6 7 8 9",
  );
});

it("overtakes what the agent had staged, and takes a turn that never ended only when asked", async () => {
  const session = sessionIn(repository("seq 9 > a; seq 9 > b; seq 20 > old"));
  session.sh("sed -i 5s/.*/mine/ b; git add b; seq 9 > b");
  await session.turn(
    "echo 10 >> a; git add a; echo 11 >> a; git mv old new; echo 21 >> new; sed -i 5s/.*/five/ b",
  );
  await session.turn("echo half > cut", "Go on", "killed");
  const made = await session.commit();
  expect([reasons(made), made.hasUnfinished]).toEqual([{ b: "staged" }, true]);
  expect(session.sh("git status --porcelain")).toBe("MM b\n?? cut");
  expect((await session.commit({ unfinished: true })).files).toMatchObject([{ path: "cut" }]);
});

it("blocks that look alike stay whole, around commits that the agent and the user make", async () => {
  const block = (name) => `\n@test\ndef ${name}():\n  pass\n`;
  const root = repository();
  const text = (...names) => names.map(block).join("");
  const put = (...names) => `printf '${text(...names)}' > t`;
  const committed = () => `${sh(root, "git show HEAD:t")}\n`;
  sh(
    root,
    `${put("a", "z")}; seq 9 > n; git add -A; git commit -qm Tests; ${put("a", "mine", "z")}; echo mine >> n`,
  );
  const session = sessionIn(root);
  await session.turn(put("a", "one", "mine", "two", "z"));
  await session.commit();
  expect(committed()).toBe(text("a", "one", "two", "z"));

  await session.turn(
    "sed -i 1s/.*/x/ n; (echo x; seq 2 9) | git hash-object -w --stdin | xargs -I{} git update-index --cacheinfo 100644,{},n; git commit -qm Agent; sed -i 1s/.*/y/ n",
  );
  sh(root, put("a", "one", "mine", "two", "also", "z"));
  await session.turn(put("a", "mine", "two", "also", "three", "z"));
  expect((await session.commit()).leftOut).toEqual([]);
  expect({ t: committed(), n: words(sh(root, "git show HEAD:n")) }).toEqual({
    t: text("a", "two", "three", "z"),
    n: "y 2 3 4 5 6 7 8 9",
  });
});

it("what is committed already is not committed again, however like the user's lines it looks", async () => {
  const put = (...names) =>
    `printf '${names.map((name) => `\n@test\ndef f${name}():\n  v${name}\n  pass\n`).join("")}' > t`;
  const session = sessionIn(repository(put(0, 1, 2, 3)));
  session.sh(put(0, 1, "mine", 2, 3));
  await session.turn(put(0, 1, "mine", 2, 3, 5));
  await session.turn(put(0, 1, "mine", 6, 2, 3, 5));
  await session.commit();
  expect(session.sh("git show HEAD:t")).toBe(session.sh(`${put(0, 1, 6, 2, 3, 5)}; cat t`));
  session.sh(put(0, 1, "mine", 6, 2, 3));
  expect(await session.commit()).toMatchObject({ files: [], leftOut: [] });
});

it("follows git's filters, line endings and signing, from a subfolder, with no commit yet and on a detached HEAD", async () => {
  const signer = writeFile(
    join(scratchFolder(), "sign"),
    "#!/bin/sh\ncat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; printf -- '-----BEGIN PGP SIGNATURE-----\\nx\\n-----END PGP SIGNATURE-----\\n'",
  );
  chmodSync(signer, 0o755);
  const root = repository(
    `mkdir sub; printf '*.up filter=upper\\n*.txt text=auto\\n' > .git/info/attributes; git config filter.upper.clean 'tr a-z A-Z'; git config commit.gpgSign true; git config gpg.program ${signer}; echo mine > mine; git add mine`,
    { commits: false },
  );
  const session = sessionIn(join(root, "sub"));
  await session.turn("printf 'a\\nb\\nc\\n' > f.up; printf 'a\\r\\nb\\r\\nc\\r\\n' | tee f.txt > old");
  expect(await session.commit()).toMatchObject({ previous: null, leftOut: [] });
  expect(sh(root, "git cat-file commit HEAD")).toMatch(/^author Test <test@example.com>.*^gpgsig /ms);

  sh(root, "echo 'old text=auto' >> .git/info/attributes; git checkout -q --detach; sed -i s/a/mine/ sub/*");
  await session.turn("sed -i s/c/new/ *");
  expect(await session.commit()).toMatchObject({
    branch: null,
    leftOut: [],
    warnings: [expect.stringContaining("detached")],
  });
  expect(
    sh(root, "for f in f.up f.txt old; do git show HEAD:sub/$f; done; git diff --cached --name-only"),
  ).toBe("A\nB\nNEW\na\nb\nnew\na\r\nb\r\nnew\r\nmine");
});

it("runs the hooks, and refuses in the midst of git's own work", async () => {
  const root = repository("seq 9 > shared; git add -A; git commit -qm Old; git branch old; echo x > x");
  const session = sessionIn(root);
  await session.turn("echo one >> shared; echo draft > made");
  sh(root, "sed -i 1s/.*/mine/ shared");
  const before = stateOf(root);

  hook(root, "pre-commit", "git diff --cached --name-only; exit 1");
  await expect(session.commit()).rejects.toMatchObject({ code: "COMMIT_FAILED", detail: "made\nshared" });
  hook(root, "pre-commit", "git add -u");
  await expect(session.commit()).rejects.toThrow(/taken back: shared\./);
  const stopping = new AbortController();
  hook(root, "pre-commit", "echo started; while kill -0 $PPID 2>/dev/null; do sleep 0.05; done");
  await expect(session.commit({ signal: stopping.signal, onOutput: () => stopping.abort() })).rejects.toThrow(
    withCode("CANCELLED"),
  );
  for (const name of ["MERGE_HEAD", "rebase-merge", "index.lock"]) {
    sh(root, `git rev-parse HEAD > .git/${name}`);
    await expect(session.commit()).rejects.toThrow(withCode("GIT_BUSY"));
    sh(root, `rm .git/${name}`);
  }
  expect(stateOf(root)).toBe(before);
  sh(root, "git switch -q old");
  await expect(session.commit()).rejects.toThrow(withCode("OTHER_BRANCH"));
  sh(root, "git switch -qc feature main");

  hook(root, "pre-commit", "echo tidy > made; git add made");
  hook(root, "commit-msg", 'echo "Change-Id: 1" >> "$1"');
  expect(await session.commit()).toMatchObject({
    message: expect.stringMatching(/Change-Id: 1\n$/),
    warnings: [
      expect.stringContaining("now on the git branch feature"),
      "A git hook changed these in the commit: made.",
    ],
  });
  expect(sh(root, "git show HEAD:made; git status --porcelain")).toBe("tidy\n M shared");

  await session.turn("echo more >> made");
  hook(root, "pre-commit", "echo mended > made; exit 1");
  await expect(session.commit()).rejects.toThrow(/The hooks changed made\./);
  await session.commit({ include: ["made"], verify: false });
  expect(sh(root, "git show HEAD:made")).toBe("mended");
  await expect(sessionIn(scratchFolder()).commit()).rejects.toThrow(withCode("NOT_A_REPOSITORY"));
});

it.for(["pre-commit", "post-commit"])(
  "a kill during the %s hook leaves all of the commit or none",
  async (name) => {
    const root = repository("echo x > staged");
    const session = sessionIn(root);
    await session.turn("echo new > made");
    sh(root, "echo mine > staged; git add staged");
    const started = join(scratchFolder(), "started");
    hook(root, name, `touch ${started}; sleep 600`);
    const source = `import { Experiments } from "@offshoot/experiments"; await new Experiments().commit(process.argv[1]);`;
    const child = spawn(process.execPath, ["--input-type=module", "--eval", source, session.file], {
      cwd: import.meta.dirname,
      detached: true,
      stdio: "ignore",
    });
    const kill = () =>
      child.exitCode === null && child.signalCode === null && process.kill(-Number(child.pid), "SIGKILL");
    onTestFinished(() => void kill());
    await vi.waitUntil(() => existsSync(started), 60_000);
    kill();

    const isMade = name === "post-commit";
    await expect
      .poll(
        () =>
          sh(
            root,
            "git --no-optional-locks status --porcelain; find .git -name '*.lock'; git rev-list --count HEAD",
          ),
        { timeout: 20_000 },
      )
      .toBe(isMade ? "M  staged\n2" : "M  staged\n?? made\n1");
    hook(root, name, "true");
    expect((await session.commit()).files).toHaveLength(isMade ? 0 : 1);
  },
);
