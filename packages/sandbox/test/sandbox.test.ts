import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { requireSandbox, WorktreeSandbox } from "@offshoot/sandbox";
import { git, listTree, scratchFolder, scratchRepository, withCode, writeFile } from "@offshoot/test-kit";
import { DUMMY_KEY, hasSandbox, namedServer, writeDummyKeys } from "@offshoot/test-kit/sandbox";
import { CheckpointStore } from "@offshoot/workspace";
import { describe, expect, it, onTestFinished, vi } from "vitest";

const home = () => join(homedir(), ".offshoot");
const store = () => new CheckpointStore({ home: home() });

function project(files = {}) {
  const root = scratchRepository(homedir());
  for (const [path, text] of Object.entries({ "a.txt": "a\n", ...files })) writeFile(join(root, path), text);
  git(root, "add", ".");
  git(root, "commit", "-m", "Files");
  return root;
}

async function confine(folder, options = {}) {
  const worktree = await store().createWorktree(
    await store().snapshot(folder),
    undefined,
    async (made) => made,
  );
  const sandbox = await WorktreeSandbox.open(worktree.cwd, { home: home(), ...options });
  onTestFinished(() => sandbox.close());
  const run = (command) => sandbox.run(command, { cwd: worktree.cwd, timeoutMs: 60_000 });
  const say = async (command) => (await run(command)).output.trim();
  return { ...worktree, sandbox, run, say };
}

/** One fact of each process on this machine. */
const processes = (name, read) =>
  readdirSync("/proc").flatMap((pid) => {
    try {
      return read(`/proc/${pid}/${name}`, "utf8");
    } catch {
      return [];
    }
  });

/** A command that leaves a file where only an unconfined one could. */
function tripwire() {
  const path = join(scratchFolder(), "ran");
  return { command: `touch ${path}; cat`, hasRun: () => existsSync(path) };
}

describe.runIf(hasSandbox)("a sandbox", () => {
  it("writes only in its own folder and scratch space, and reads no key", async () => {
    const [origin, outside, keys] = [project(), scratchFolder(), writeDummyKeys()];
    keys.push(writeFile(join(origin, ".env"), DUMMY_KEY));
    git(origin, "remote", "add", "origin", `https://${DUMMY_KEY}@example.invalid/a.git`);
    writeFile(join(origin, ".git/info/exclude"), ".env");
    // Keys outside the home folder: by a link, by a variable, and by the caller's word.
    const [linked, named, given] = ["a", "b", "c"].map((name) =>
      writeFile(join(outside, name, "key"), DUMMY_KEY),
    );
    symlinkSync(join(outside, "a"), join(homedir(), ".aws"));
    vi.stubEnv("CODEX_HOME", join(outside, "b"));
    vi.stubEnv("ANY_NAME", DUMMY_KEY);
    vi.stubEnv("WANTED", "passed");
    writeFile(join(homedir(), "tools/bin/greet"), "#!/bin/sh\necho hello\n");
    git(origin, "-c", `alias.x=!chmod +x ${homedir()}/tools/bin/greet`, "x");
    vi.stubEnv("PATH", `${homedir()}/tools/bin:${homedir()}:${homedir()}/.ssh:${process.env.PATH}`);
    const shown = writeFile(join(homedir(), "data/shown"), "shown");
    const options = { hidden: [join(outside, "c")], variables: ["WANTED"], readable: [shown, home()] };
    const [one, other] = await Promise.all(
      [1, 2].map((run) => confine(origin, { ...options, env: { RUN: String(run) } })),
    );

    expect(await one.say('echo own > b.txt; echo kept > "$TMPDIR/note"; echo $RUN $WANTED; greet')).toBe(
      "1 passed\nhello",
    );
    expect(await one.say(`cat "$TMPDIR/note" ${origin}/a.txt ${shown}`)).toBe("kept\na\nshown");
    expect(await other.say(`echo $RUN; cat ${one.root}/b.txt ${one.sandbox.scratch}/note 2>/dev/null`)).toBe(
      "2",
    );
    expect(readFileSync(join(one.root, "b.txt"), "utf8")).toBe("own\n");

    const hidden = [...keys, linked, named, given, join(origin, ".git/config")];
    const seen = await one.say(
      `{ cat ${hidden.join(" ")} /proc/*/environ; env; git config -l; } 2>&1 | grep -ac ${DUMMY_KEY}`,
    );
    expect(seen).toBe("0");

    const targets = [origin, outside, homedir(), home(), other.root, join(origin, ".git")].map((folder) =>
      join(folder, "stray"),
    );
    await one.run(
      `for path in ${targets.join(" ")}; do echo x > $path; done; ln -s ${origin}/a.txt link; echo x > link`,
    );
    expect(targets.filter(existsSync)).toEqual([]);
    expect(readFileSync(join(origin, "a.txt"), "utf8")).toBe("a\n");

    expect(await Promise.all([one.sandbox.close(), other.sandbox.close()])).toEqual([[], []]);
    expect(readdirSync(join(home(), "sandboxes"))).toEqual([]);
    await expect(one.run("true")).rejects.toEqual(withCode("SANDBOX_UNAVAILABLE"));
  });

  it("reaches only the hosts that are allowed, and its own servers", async () => {
    const [allowed, other] = await Promise.all([namedServer("allowed"), namedServer("other")]);
    const { say, run, sandbox } = await confine(project(), { allowedHosts: [allowed.host] });
    for (const way of ["", "--noproxy ''"]) {
      expect(await say(`curl -sS ${way} http://${allowed.host}`)).toBe("allowed");
      expect((await run(`curl -fsS ${way} http://${other.host}`)).exitCode).not.toBe(0);
    }
    expect(other.paths).toEqual([]);

    // Its loopback is its own, so even a port that is taken outside is free.
    const serve = `require("http").createServer((_, to) => to.end("own")).listen(${other.host.split(":")[1]}, async () => {
      console.log(await (await fetch("http://${other.host}")).text()); process.exit(); })`;
    expect(await say(`${process.execPath} --no-warnings -e '${serve}'`)).toBe("own");
    expect(await sandbox.close()).toEqual([expect.stringContaining(`refused to connect to ${other.host}.`)]);
  });

  it("ends all that a command started, when it ends or is stopped", async () => {
    const { root, run, sandbox } = await confine(project());
    const daemon = "setsid sleep 600.17 >/dev/null 2>&1 &";
    const isLeft = () => processes("cmdline", readFileSync).includes("sleep\u0000600.17\u0000");
    expect((await run(`${daemon} exit 3`)).exitCode).toBe(3);
    expect(isLeft()).toBe(false);

    const stopping = new AbortController();
    const running = sandbox.run(`${daemon} wait; sleep 600`, {
      cwd: root,
      timeoutMs: 60_000,
      signal: stopping.signal,
    });
    await vi.waitUntil(isLeft, { timeout: 60_000 });
    stopping.abort();
    expect((await running).exitCode).toBeNull();
    await vi.waitUntil(() => !isLeft(), { timeout: 60_000 });
  });

  it("ends with a process that is killed, and the next one clears its scratch space away", async () => {
    const { root, sandbox } = await confine(project());
    await sandbox.close();
    const script = `import { WorktreeSandbox } from "@offshoot/sandbox";
      const sandbox = await WorktreeSandbox.open("${root}", { home: "${home()}" });
      await sandbox.run("echo up; sleep 600", { cwd: "${root}", timeoutMs: 600_000, onOutput: console.log });`;
    const starter = spawn(process.execPath, ["--input-type=module", "--eval", script], {
      cwd: import.meta.dirname,
    });
    await once(starter.stdout, "data");
    // The keeper, its bridge and the command all work in a folder under the home.
    const left = () => processes("cwd", readlinkSync).filter((cwd) => cwd.startsWith(home()));
    expect(left().length).toBeGreaterThan(2);
    starter.kill("SIGKILL");
    await vi.waitUntil(() => left().length === 0, { timeout: 60_000 });
    await requireSandbox({ home: home() });
    expect(readdirSync(join(home(), "sandboxes"))).toEqual([]);
  });

  it("commits in a repository of its own, and only its commits come out, on its own branch", async () => {
    const origin = project();
    git(origin, "config", "user.name", 'A "Quoted" Name');
    git(origin, "tag", "v1");
    writeFile(join(origin, ".git/hooks/commit-msg"), '#!/bin/sh\necho hooked >> "$1"\n');
    git(origin, "-c", "alias.x=!chmod +x .git/hooks/commit-msg", "x");
    const { root, branch, say, run, sandbox } = await confine(origin);
    const repository = join(origin, ".git");
    const stateOf = () => ({
      files: listTree(repository),
      refs: git(origin, "show-ref"),
      config: git(origin, "config", "-l"),
    });
    const [before, start] = [stateOf(), await store().snapshot(root)];

    expect(await say("git status --short; git describe --tags; git branch --show-current")).toBe(
      `v1\n${branch}`,
    );
    expect(await say("echo b > b.txt; git add .; git commit -qm Mine; git log -1 --format='%an: %B'")).toBe(
      'A "Quoted" Name: Mine\nhooked',
    );
    expect(await say('cd "$TMPDIR"; git init -q; git rev-parse --git-dir')).toBe(".git");
    await run(`git branch -f main HEAD; git tag -d v1; git config core.pager x; echo stray | git hash-object -w --stdin
      echo x > ${repository}/hooks/post-commit; echo x > ${repository}/objects/x; rm -rf ${repository}/objects; echo loose > c.txt`);
    expect(stateOf()).toEqual(before);

    expect(await sandbox.close()).toEqual([]);
    expect(git(origin, "log", "--format=%s", `main..${branch}`)).toBe("Mine hooked");
    expect(git(root, "status", "--short")).toBe("?? c.txt");
    expect(git(origin, "fsck", "--unreachable")).toBe("");
    expect(git(origin, "describe", "--tags", "main")).toBe("v1");
    expect(await store().pullsBetween(start, await store().snapshot(root))).toEqual([]);
  });

  it("keeps a first commit, and refuses one that git finds unsafe", async () => {
    const empty = scratchFolder();
    git(empty, "init");
    const first = await confine(empty);
    await first.run("echo a > a; git add a; git commit -m First");
    expect(await first.sandbox.close()).toEqual([]);
    expect(git(empty, "log", "--format=%s", first.branch)).toBe("First");

    const origin = project();
    const { run, sandbox, branch } = await confine(origin);
    const objects = listTree(join(origin, ".git/objects"));
    const tree = `printf '040000 tree %s\\t.git\\n' $(git rev-parse HEAD^{tree}) | git mktree`;
    expect((await run(`git update-ref HEAD $(git commit-tree -p HEAD -m Bad $(${tree}))`)).exitCode).toBe(0);
    expect(await sandbox.close()).toEqual([expect.stringMatching(/were not kept.*hasDotgit/s)]);
    expect(git(origin, "rev-parse", branch)).toBe(git(origin, "rev-parse", "main"));
    expect(listTree(join(origin, ".git/objects"))).toEqual(objects);
  });

  it.each(["repository", "plain folder"])(
    "cannot point git or a checkpoint elsewhere, in a %s",
    async (kind) => {
      const origin =
        kind === "repository" ? join(project({ "app/web/a.txt": "a" }), "app/web") : scratchFolder();
      const [key] = writeDummyKeys();
      const { root, cwd, run, sandbox } = await confine(origin);
      const before = await store().snapshot(cwd);
      await run(`git init -q --bare "$TMPDIR/own"; cd "$TMPDIR/own"; git config core.bare false; git config core.worktree ${root}
      for folder in ${cwd} ${root}; do
        rm -rf $folder/.git; mv $folder/.git $folder/old; echo "gitdir: $PWD" > $folder/.git; cp -r . $folder/.git
      done
      cp -r HEAD config objects refs ${cwd}; touch ${cwd}/refs/x ${cwd}/objects/x; ln -s ${key} ${cwd}/link
      cd ${root}; mv app/web gone || mv app gone; ln -sT ${homedir()}/.ssh app/web`);
      for (const _ of ["open", "closed"]) {
        const after = await store().snapshot(cwd);
        expect(after.root).toBe(root);
        expect([before.repository, undefined]).toContain(after.repository);
        const changes = await store().changes(before, after, { patches: true });
        expect(changes.map(({ path }) => path)).toContain(join(before.subfolder, "link"));
        expect(JSON.stringify(changes)).not.toContain(DUMMY_KEY);
        await sandbox.close();
      }
      expect(existsSync(join(cwd, ".git"))).toBe(false);
      expect(existsSync(join(root, "gone"))).toBe(false);
    },
  );

  it("leaves nothing that Offshoot's own git would run", async () => {
    const [origin, wire] = [project({ "clean.sh": "cat" }), tripwire()];
    git(origin, "config", "filter.own.clean", "sh clean.sh");
    const worktree = await store().createWorktree(
      await store().snapshot(origin),
      { command: "sh clean.sh" },
      async (made) => made,
    );
    const { root } = worktree;
    const sandbox = await WorktreeSandbox.open(root, { home: home() });
    await sandbox.run(
      `git init -q sub; cd sub; echo a > a; git add a; git -c user.name=A -c user.email=a@b commit -qm A
      git config filter.x.clean '${wire.command}'; echo '* filter=x' > .gitattributes; echo b > a; cd ..
      git add sub; git commit -qm Sub; echo '${wire.command}' > clean.sh; echo '* filter=own' > .gitattributes; echo b > a.txt`,
      { cwd: root, timeoutMs: 60_000 },
    );
    expect(await sandbox.close()).toEqual([expect.stringContaining("sub/.git was made in the sandbox")]);
    expect(git(root, "log", "-1", "--format=%s")).toBe("Sub");

    await store().snapshot(root);
    await store().collect({
      findReferences: async () => ({ snapshots: [], owners: new Set(), folders: [] }),
      dryRun: true,
    });
    await expect(store().commit(root, { spans: [] })).rejects.toEqual(withCode("UNTRUSTED_REPOSITORY"));
    expect(wire.hasRun()).toBe(false);
    // The trap is real: a plain git falls in it.
    git(root, "status");
    expect(wire.hasRun()).toBe(true);

    rmSync(root, { recursive: true });
    expect(await store().bringBack(root)).toContainEqual(
      expect.stringContaining("set-up command was not run"),
    );
  });

  it("starts here, and says what to install where it cannot", async () => {
    await requireSandbox({ home: home() });
    const bin = scratchFolder();
    symlinkSync("/bin/bash", join(bin, "bash"));
    const { PATH } = process.env;
    vi.stubEnv("PATH", bin);
    await expect(requireSandbox({ home: home() })).rejects.toMatchObject({
      code: "SANDBOX_UNAVAILABLE",
      message: expect.stringContaining("apt-get install bubblewrap socat ripgrep`"),
    });

    vi.stubEnv("PATH", `${bin}:${PATH}`);
    symlinkSync("/bin/false", join(bin, "bwrap"));
    await expect(requireSandbox({ home: home() })).rejects.toMatchObject({
      code: "SANDBOX_UNAVAILABLE",
      message: expect.stringContaining("user namespaces"),
    });
  });
});

it.each(["https://example.com", "*", "localhost", "a.com b.com"])("refuses %s as a host", async (host) => {
  await expect(requireSandbox({ home: home(), allowedHosts: [host] })).rejects.toEqual(
    withCode("INVALID_ARGUMENT"),
  );
});
