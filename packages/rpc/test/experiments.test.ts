import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { createPiEngine } from "@offshoot/engine-pi";
import { serveStdio } from "@offshoot/rpc";
import { agentClient, experimentsClient, offshootClient } from "@offshoot/rpc/client";
import { runsPrompts, sessionIdOf, startScriptedModel, withCode } from "@offshoot/test-kit";
import { expect, it, vi } from "vitest";
import { contextOf, ID, listen, startServer } from "./server.ts";

async function startWithTurn() {
  await startScriptedModel([], {}, runsPrompts);
  const server = await startServer({ entries: [], engine: createPiEngine() });
  await server.say("echo one > a");
  return { ...server, experiments: experimentsClient(server.client) };
}

it("merges into a parent that the server holds, tells its listeners, and its agent hears of it", async () => {
  const { experiments, client, call, post, say, cwd, file } = await startWithTurn();
  const { runs } = await call("POST", `/api/sessions/${ID}/races`, { prompts: ["echo two > b"], wait: true });
  const { seen } = await listen((signal) => agentClient(ID, client).events(signal));
  await post({ type: "prompt", message: "sleep 600" });
  await expect(experiments.merge(runs[0].sessionId)).rejects.toEqual(withCode("SESSION_BUSY"));
  await post({ type: "abort" });
  await seen("prompt_done");

  const { entryId, changed } = await experiments.merge(runs[0].sessionId);
  await vi.waitFor(async () => expect((await seen("entry_saved")).entryId).toBe(entryId));
  await say("true");
  expect([changed, existsSync(join(cwd, "b")), contextOf(file)]).toEqual([
    ["b"],
    true,
    expect.stringMatching(/custom true/),
  ]);
  expect((await experiments.blame(ID, "b", { line: 1 })).blocks[0].sessionId).toBe(runs[0].sessionId);
});

it("streams a bisect's progress, stops it when the caller leaves, and refuses mistakes with a fitting status", async () => {
  const { experiments, call } = await startWithTurn();
  const heard = [];
  const found = await experiments.bisect(ID, {
    check: "test ! -e a",
    onProgress: ({ next }) => heard.push(next.kind),
  });
  expect([found.verdict, heard]).toEqual(["found", ["turn", "before"]]);

  const [leaving, started] = [new AbortController(), join(homedir(), "started")];
  const stopped = experiments.bisect(ID, { check: `touch ${started}; sleep 600`, signal: leaving.signal });
  await vi.waitFor(() => expect(existsSync(started)).toBe(true), 20_000);
  leaving.abort();
  await expect(stopped).rejects.toEqual(withCode("CANCELLED"));
  await vi.waitFor(() => expect(readdirSync(join(homedir(), ".offshoot/worktrees"))).toEqual([]), 20_000);
  await expect(experiments.bisect(ID, { check: " " })).rejects.toEqual(withCode("INVALID_ARGUMENT"));

  const statuses = [
    ["GET", `/api/sessions/${ID}/compare?otherId=${sessionIdOf(2)}`],
    ["GET", `/api/sessions/${ID}/compare?otherId=a.jsonl`],
    ["GET", `/api/sessions/${ID}/blame?path=../x`],
    ["POST", `/api/sessions/${ID}/merge`],
    ["POST", `/api/sessions/${ID}/races`, { times: 0 }],
    ["POST", `/api/sessions/${ID}/races`, []],
    ["POST", "/api/races/00000000/stop"],
  ].map(async (request) => (await call(...request)).status);
  expect(await Promise.all(statuses)).toEqual([404, 400, 400, 400, 400, 400, 404]);
});

it("has the same operations on standard input, where they default to the connection's session", async () => {
  const { server, file } = await startWithTurn();
  await server.close();
  const [input, output] = [new PassThrough(), new PassThrough()];
  input.end(`${JSON.stringify({ id: 1, type: "bisect", check: "test ! -e a" })}\n`);
  await serveStdio({ input, output, session: file });
  expect(
    String(output.read())
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { type: "progress", command: "bisect" },
    { type: "progress", command: "bisect" },
    { id: 1, success: true, data: { verdict: "found" } },
  ]);
});

it("forks, races and reads a session whose worktree has been freed", async () => {
  const { call, post, say } = await startWithTurn();
  const { newSessionId: id, worktree } = (await post({ type: "fork", worktree: true })).data;
  await say("echo two > b", id);
  await call("POST", "/api/gc", { worktrees: true });

  expect(await call("GET", `/api/sessions/${id}/transcript`)).toMatchObject({ hasFolder: true });
  expect(await call("GET", `/api/models?cwd=${worktree.cwd}`)).toMatchObject({ status: 200 });
  const copy = (await post({ type: "fork", worktree: true }, id)).data.worktree;
  const { runs } = await call("POST", `/api/sessions/${id}/races`, {
    prompts: ["true"],
    check: "test -e b",
    wait: true,
  });
  expect({
    copy: readdirSync(copy.cwd),
    passed: runs[0].check.passed,
    isBack: existsSync(worktree.cwd),
  }).toEqual({
    copy: ["a", "b"],
    passed: true,
    isBack: false,
  });
  expect(await call("GET", `/api/sessions/${id}/file?path=b`)).toMatchObject({ lines: ["two"] });
});

it("undoes an operation by its id, in a session that the server holds", async () => {
  const { experiments, client, call, say, cwd, file } = await startWithTurn();
  const operations = offshootClient(client);
  const { runs } = await call("POST", `/api/sessions/${ID}/races`, { prompts: ["echo two > b"], wait: true });
  const merged = await experiments.merge(runs[0].sessionId, { summary: "" });
  await say("true");
  expect((await operations.undo_operation({ operationId: merged.operationId })).changed).toEqual(["b"]);

  const deleted = await call("DELETE", `/api/sessions/${ID}`);
  const back = await operations.undo_operation({ operationId: deleted.operationId });
  await say("true");
  await operations.undo_operation({ operationId: back.operationId });
  expect(existsSync(file)).toBe(false);
  expect((await operations.list_operations({ cwd })).operations.map(({ kind }) => kind)).toEqual([
    "undo",
    "undo",
    "delete",
    "undo",
    "merge",
  ]);
  expect(await call("POST", "/api/operations/none/undo", {})).toMatchObject({ status: 404 });
});
