import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { offshootClient } from "@offshoot/client";
import { serveStdio } from "@offshoot/rpc";
import { idOf, withCode } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { ID, startServer } from "./server.ts";

async function overStdio(requests) {
  const output = new PassThrough();
  const written = text(output);
  const input = Readable.from([Buffer.from(requests.map((request) => JSON.stringify(request)).join("\n"))]);
  await serveStdio({ input, output, session: ID });
  output.end();
  const lines = (await written).trim().split("\n");
  return lines.map((line) => JSON.parse(line)).filter(({ type }) => type === "response");
}

it("the client, the routes and standard input have the same operations", async () => {
  const { call, client } = await startServer();
  const { paths } = await call("GET", "/api/openapi.json");
  const routes = Object.values(paths).flatMap((methods) => Object.values(methods));
  const [{ detail }] = await overStdio([{ type: "nothing of the kind" }]);

  const names = Object.keys(offshootClient(client)).sort();
  const notJson = /^(follow_(store|session)|download_|get_openapi|run_command)/;
  expect(routes.flatMap(({ operationId }) => (notJson.test(operationId) ? [] : operationId)).sort()).toEqual(
    names,
  );
  expect(detail.split(", ").sort()).toEqual(names);
});

it("OpenAPI gives every JSON reply a schema with fields, and no reference leads nowhere", async () => {
  const { call } = await startServer();
  const { paths, components } = await call("GET", "/api/openapi.json");
  const resolve = ($ref) => components.schemas[$ref.replace("#/components/schemas/", "")];
  for (const [, $ref] of JSON.stringify([paths, components]).matchAll(
    /"\$ref":"(?!#\/components\/responses)(.*?)"/g,
  ))
    expect(resolve($ref), $ref).toBeDefined();

  const vague = Object.values(paths)
    .flatMap((methods) => Object.values(methods))
    .filter(({ responses }) => {
      const { $ref } = responses[200].content["application/json"]?.schema ?? {};
      return $ref && resolve($ref).type === "object" && !Object.keys(resolve($ref).properties ?? {}).length;
    });
  expect(vague).toEqual([]);
  const blame = paths["/api/sessions/{id}/blame"].get.responses[200].content["application/json"].schema;
  expect(resolve(blame.$ref).required).toEqual(["path", "entryId", "blocks"]);
});

it("an operation gives the same reply through the client, pi-web's route and standard input", async () => {
  const { client, post } = await startServer();
  const offshoot = offshootClient(client);
  const page = { sessionId: ID, last: idOf(4), count: 2, whole: true };
  const [rows, prompts] = await overStdio([{ type: "list_rows", ...page }, { type: "get_fork_messages" }]);

  expect(rows.data.rows.map(({ id }) => id)).toEqual([idOf(3), idOf(4)]);
  expect(await offshoot.list_rows(page)).toEqual(rows.data);
  expect(prompts.data.messages).toHaveLength(2);
  expect(await offshoot.get_fork_messages({ sessionId: ID })).toEqual(prompts.data);
  expect((await post({ type: "get_fork_messages" })).data).toEqual(prompts.data);
});

it("the client forks, names and deletes, and throws the server's errors", async () => {
  const offshoot = offshootClient((await startServer()).client);
  const forked = await offshoot.fork({ sessionId: ID, entryId: idOf(3) });
  expect(forked).toMatchObject({ cancelled: false, selectedText: "m3" });
  const sessionId = forked.newSessionId;
  expect(await offshoot.set_session_name({ sessionId, name: "a/b?c" })).toBeNull();
  expect((await offshoot.trash_session({ sessionId })).trashed).toMatchObject({
    name: "a/b?c",
    path: forked.sessionFile,
  });

  await expect(offshoot.fork({ sessionId })).rejects.toThrow(withCode("SESSION_NOT_FOUND"));
  await expect(offshoot.get_entry({ sessionId: ID, entryId: "../../trash" })).rejects.toThrow(
    withCode("INVALID_ENTRY"),
  );
  await expect(offshoot.list_rows({ sessionId: ID, last: idOf(4), count: 0 })).rejects.toThrow(/count/);
});

it("the client and the session manager bring few packages", () => {
  const needs = (name) => {
    if (!name.startsWith("@offshoot/")) return [name];
    const manifest = join(import.meta.dirname, "../..", name.split("/")[1], "package.json");
    return [name, ...Object.keys(JSON.parse(readFileSync(manifest, "utf8")).dependencies).flatMap(needs)];
  };
  const outside = (name) => [...new Set(needs(name))].filter((each) => !each.startsWith("@offshoot/")).sort();
  expect(outside("@offshoot/client")).toEqual(["@exodus/bytes", "diff", "eventsource-parser", "zod"]);
  expect(outside("@offshoot/session-manager")).toEqual([
    "@exodus/bytes",
    "diff",
    "fs-native-extensions",
    "ignore",
    "uuid",
    "zod",
  ]);
});
