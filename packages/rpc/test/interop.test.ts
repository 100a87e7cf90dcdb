import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { serveStdio } from "@offshoot/rpc";
import { interopClient } from "@offshoot/rpc/client";
import { claude, claudeChain, jsonl, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { ID, startServer } from "./server.ts";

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
