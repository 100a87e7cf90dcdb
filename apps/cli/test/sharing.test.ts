// Two homes, two clones and a bare remote behind git's HTTP on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  git,
  runsPrompts,
  scratchFolder,
  startScriptedModel,
  user,
  writeFile,
} from "@offshoot/test-kit";
import { expect, onTestFinished, test } from "vitest";
import { BIN } from "./cli.ts";

/** `git http-backend`, for the user `team`. `onPush` sees each push, and decides when and whether it is taken. */
async function serveRepository(repository) {
  const host = { url: "", onPush: (take) => take() };
  const server = createServer(async (request, response) => {
    const { headers, method, url } = request;
    if (headers.authorization !== `Basic ${btoa("team:pass")}`)
      return response.writeHead(401, { "WWW-Authenticate": "Basic" }).end();
    const [path, query = ""] = url.split("?");
    const body = await buffer(request);
    const take = () => {
      const env = {
        ...{
          PATH: process.env.PATH,
          GIT_PROJECT_ROOT: repository,
          GIT_HTTP_EXPORT_ALL: "1",
          REMOTE_USER: "team",
        },
        ...{
          REQUEST_METHOD: method,
          PATH_INFO: path,
          QUERY_STRING: query,
          CONTENT_TYPE: headers["content-type"],
        },
        ...{ HTTP_CONTENT_ENCODING: headers["content-encoding"], GIT_PROTOCOL: headers["git-protocol"] },
      };
      const backend = spawn("git", ["http-backend"], { env });
      backend.stdin.on("error", () => undefined).end(body);
      return buffer(backend.stdout);
    };
    const reply = await (path === "/git-receive-pack" ? host.onPush(take) : take());
    if (!reply) return response.destroy();
    const end = reply.indexOf("\r\n\r\n");
    const type = /Content-Type: (.*)/.exec(reply.toString("utf8", 0, end))[1];
    return response.writeHead(200, { "Content-Type": type }).end(reply.subarray(end + 4));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  host.url = `http://127.0.0.1:${server.address().port}/`;
  return host;
}

function person(name, home, repository, url) {
  const cwd = scratchFolder();
  git(cwd, "clone", "-c", `user.name=${name}`, "-c", `user.email=${name}@example.com`, repository, ".");
  git(cwd, "remote", "set-url", "origin", url);
  const env = {
    ...process.env,
    HOME: home,
    GIT_CONFIG_GLOBAL: join(home, ".gitconfig"),
    GIT_ASKPASS: undefined,
  };
  const start = (...args) => {
    const child = spawn(process.execPath, [BIN, ...args], { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
    const done = Promise.all([buffer(child.stdout), buffer(child.stderr), once(child, "close")]);
    return {
      child,
      done: done.then(([out, err, [status]]) => ({ status, stdout: `${out}`, stderr: `${err}` })),
    };
  };
  const text = async (...args) => {
    const { status, stdout, stderr } = await start(...args).done;
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const store = new SessionStore({ home: join(home, ".offshoot"), agentDir: join(home, ".pi", "agent") });
  return {
    cwd,
    store,
    start,
    text,
    json: async (...args) => JSON.parse(await text(...args, "--json")),
    signIn: () =>
      git(cwd, "config", "credential.helper", "!f() { echo username=team; echo password=pass; }; f"),
    say(id, prompt) {
      using session = store.open(id);
      for (const { message } of [user(prompt), assistant("Done")]) session.appendMessage(message);
    },
  };
}

test("push, pull and unshare over HTTP: it asks first, and pushes that race or are killed lose nothing", async () => {
  await startScriptedModel([], {}, runsPrompts);
  const repository = scratchFolder();
  git(repository, "init", "--bare");
  const host = await serveRepository(repository);
  const [first, second] = [
    person("first", homedir(), repository, host.url),
    person("second", scratchFolder(), repository, host.url),
  ];
  writeFile(join(first.cwd, "a"), "1\n");
  const id = first.store.create(first.cwd).getSessionId();
  await first.text("run", id, "-p", "echo 2 > a");

  const signedOut = await first.start("push", id, "--yes").done;
  expect(signedOut).toMatchObject({ status: 1, stderr: expect.stringContaining("needs credentials") });
  for (const each of [first, second]) each.signIn();
  const unasked = await first.start("push", id).done;
  expect(unasked.stderr).toMatch(
    /^To origin \(http.*1 turn, 2 checkpoints.*never committed:\n {2}a\n.*Add --yes/s,
  );
  expect(git(repository, "for-each-ref")).toBe("");
  expect(await first.json("push", id, "--yes")).toMatchObject({ pushed: [{ sessionId: id }] });
  expect(await second.json("pull")).toMatchObject({ pulled: [{ sessionId: id, author: { name: "first" } }] });
  const fork = await second.json("fork", id, "--worktree");
  expect(readFileSync(join(fork.cwd, "a"), "utf8")).toBe("2\n");

  // Killed before the remote has taken it, and again just after.
  for (const arrives of [false, true]) {
    first.say(id, `Killed ${arrives}`);
    const { child, done } = first.start("push", id, "--yes");
    host.onPush = async (take) => {
      if (arrives) await take();
      child.kill("SIGKILL");
    };
    expect((await done).status).toBe(null);
  }

  // Both have seen the same tip before either is taken.
  const { promise: bothSent, resolve } = Promise.withResolvers();
  let pushes = 0;
  host.onPush = async (take) => {
    if (++pushes === 2) resolve();
    await bothSent;
    return take();
  };
  first.say(id, "From first");
  second.say(id, "From second");
  const raced = await Promise.all([first, second].map((each) => each.json("push", id, "--yes")));
  expect(raced.map(({ pushed }) => pushed[0].turns)).toEqual([1, 1]);
  expect(pushes).toBe(3);
  expect(await second.text("pull")).toContain("3 more turns by first, as another branch");
  expect(await second.text("show", id)).toMatch(/^first @1.*^second @2[^\n]*\n *From second/ms);

  expect(await first.text("unshare", id.slice(-8), "--yes")).toMatch(
    /^Took 1 session down.*keeps their copy/s,
  );
  second.say(id, "More");
  expect((await second.start("push", id, "--yes").done).stderr).toMatch(/first took it down.*add --again/);
});

test("from prompt to teammate: a commit is squashed, the store is packed, and why names the turn in the other clone", async () => {
  await startScriptedModel([], {}, runsPrompts);
  const repository = scratchFolder();
  git(repository, "init", "--bare", "--initial-branch=main");
  const first = person("first", homedir(), repository, repository);
  const inFirst = (...args) => git(first.cwd, ...args);
  const code = writeFile(join(first.cwd, "limit.js"), "const before = readSettings();\n");
  inFirst("add", ".");
  inFirst("commit", "-m", "Start");
  inFirst("push", "origin", "HEAD:main");
  const second = person("second", scratchFolder(), repository, repository);

  const id = first.store.create(first.cwd).getSessionId();
  await first.text("run", id, "-p", "echo 'const perMinute = limitFor(address);' >> limit.js");
  await first.json("push", id, "--yes");
  appendFileSync(code, "const byHand = countVisitors();\n");
  await first.text("run", id, "-p", "echo 'export const window = startOfMinute();' >> limit.js");
  await first.json("commit", id);
  expect(inFirst("show", "HEAD:limit.js")).not.toContain("byHand");
  inFirst("commit", "--all", "--amend", "-m", "Squashed, with no trailer");
  inFirst("push", "origin", "HEAD:main");
  await first.json("gc");
  await first.json("push", id, "--yes");

  git(second.cwd, "pull");
  await second.json("pull");
  await second.json("gc");
  const why = (line) => second.json("why", `limit.js:${line}`);
  expect(await why(2)).toMatchObject({
    sessionId: id,
    prompt: expect.stringContaining("perMinute"),
    author: { name: "first" },
  });
  expect(await why(3)).toMatchObject({ sessionId: null });
  const [, ...fork] = (await why(2)).forkCommand.split(" ");
  expect(readFileSync(join((await second.json(...fork)).cwd, "limit.js"), "utf8")).toBe(
    "const before = readSettings();\nconst perMinute = limitFor(address);\n",
  );
});
