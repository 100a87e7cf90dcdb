import { appendFileSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { serveStdio } from "@offshoot/rpc";
import { interopClient } from "@offshoot/rpc/client";
import { claude, claudeChain, jsonl, scratchFolder, writeFile } from "@offshoot/test-kit";
import { expect, it, vi } from "vitest";
import { contextOf, ID, startServer } from "./server.ts";

const SOURCE = jsonl(claudeChain(claude.user("Hi"), claude.line("m1", "Hello")));

it("imports what is sent and what is in the stores, and takes no path from a caller", async () => {
  const { client, call } = await startServer();
  const interop = interopClient(client);
  const files = [
    { name: "../../a.jsonl", base64: btoa(SOURCE) },
    { name: "..", base64: btoa("junk") },
  ];
  expect(await interop.import({ files })).toMatchObject({
    imported: [{ source: "a.jsonl", status: "new" }],
    failed: [{ source: "file", code: "NOT_A_SESSION" }],
  });
  const source = writeFile(join(homedir(), ".claude/projects/demo/a.jsonl"), SOURCE);
  expect((await interop.findImports()).stores.map(({ fileCount }) => fileCount)).toEqual([1, 0]);
  expect((await interop.import({ all: true })).imported).toMatchObject([{ source, status: "unchanged" }]);
  expect((await call("POST", "/api/import", { files: [source] })).status).toBe(400);
});

it("imports into a session that it has loaded, and follows one, and the next prompt goes on from there", async () => {
  const { call, say } = await startServer();
  const cwd = scratchFolder();
  const lines = claudeChain(
    ...["a", "b", "c"].flatMap((word) => [claude.user(word), claude.line(word, word + word)]),
  ).map((record) => jsonl([{ ...record, cwd }]));
  const source = writeFile(join(homedir(), ".claude/projects/demo/a.jsonl"), lines.slice(0, 2).join(""));
  const [{ file }] = (await call("POST", "/api/import", { all: true })).imported;
  await say("here", "claude-1");

  appendFileSync(source, lines.slice(2, 4).join(""));
  const both = await Promise.all([1, 2].map(() => call("POST", "/api/import", { all: true })));
  expect(both.map(({ failed }) => failed)).toEqual([[], []]);
  expect(contextOf(file)).toBe("a aa b bb");

  await say("again", "claude-1");
  await call("POST", "/api/import/following", { following: true });
  appendFileSync(source, lines.slice(4).join(""));
  await vi.waitFor(() => expect(contextOf(file)).toBe("a aa b bb c cc"), 30_000);
  await say("last", "claude-1");
  expect(contextOf(file)).toMatch(/^a aa b bb c cc last/);
});

it("answers pi's export_html on standard input with a file", async () => {
  const { server, file } = await startServer();
  await server.close();
  const [input, output, path] = [new PassThrough(), new PassThrough(), join(homedir(), "page.html")];
  input.end(`${JSON.stringify({ type: "export_html", outputPath: path })}\n`);
  await serveStdio({ input, output, session: file });
  expect(JSON.parse(String(output.read()))).toMatchObject({ success: true, data: { path } });
  expect(readFileSync(path, "utf8")).toMatch(/^<!doctype html>/i);
});

it("sends an export as an attachment that cannot act", async () => {
  const { server } = await startServer();
  const { headers } = await fetch(`${server.url}/api/sessions/${ID}/export`, {
    headers: { authorization: `Bearer ${server.token}` },
  });
  expect([headers.get("content-disposition"), headers.get("content-security-policy")]).toEqual([
    expect.stringMatching(/^attachment; filename="[\w.-]+\.html"/),
    expect.stringMatching(/^sandbox .*default-src 'none'/),
  ]);
});
