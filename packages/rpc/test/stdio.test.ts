import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { serveStdio } from "@offshoot/rpc";
import { SessionStore } from "@offshoot/session-manager";
import { conversation, idOf, scratchFolder, sessionText, ToyEngine, writeInStore } from "@offshoot/test-kit";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { ID } from "./server.ts";

async function converse(chunks, session?) {
  const output = new PassThrough();
  const written = text(output);
  await serveStdio({
    input: Readable.from(chunks.map((chunk) => Buffer.from(chunk))),
    output,
    session,
    cwd: scratchFolder(),
    engine: new ToyEngine(),
  });
  output.end();
  const lines = (await written).split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line)).filter(({ type }) => type === "response");
}

const stored = () => writeInStore("a.jsonl", sessionText(conversation(4), { cwd: scratchFolder() }));

it("follows a fork, even with the next command already sent", async () => {
  const [fork, state] = await converse(
    [`{"id":1,"type":"fork","entryId":"${idOf(3)}"}\n{"id":2,"type":"get_state"}\n`],
    stored(),
  );
  expect(fork).toMatchObject({
    id: 1,
    command: "fork",
    success: true,
    data: { text: "m3", cancelled: false },
  });
  expect([state.data.sessionId, state.data.messageCount]).toEqual([fork.data.newSessionId, 2]);
});

it("takes lines split anywhere, with CRLF, U+2028 and no final newline", async () => {
  const bytes = Buffer.from('\r\n{"type":"set_session_name","name":"设\u2028计"}\r\n{"type":"get_entries"}');
  const [, { data }] = await converse(
    [...bytes].map((byte) => [byte]),
    stored(),
  );
  expect(data.entries.at(-1).name).toBe("设\u2028计");
});

it("answers the next command after any bytes, in any chunks", async () => {
  const file = stored();
  const chunk = fc.oneof(
    fc.uint8Array(),
    fc.json(),
    fc.constantFrom("\n", "\r", '{"type":', '{"type":"__proto__"}'),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(chunk), async (chunks) => {
      const replies = await converse([...chunks, '\n{"id":"last","type":"get_state"}'], file);
      expect(replies.filter(({ success }) => success).map(({ id }) => id)).toEqual(["last"]);
    }),
  );
});

it("answers bad input and goes on", async () => {
  const tooLong = Array(65).fill("x".repeat(2 ** 20));
  const replies = await converse(
    [
      'nope\nnull\n{"id":"a","type":"nope"}\n{"type":"switch_session","sessionPath":"/gone.jsonl"}\n',
      ...tooLong,
      '\n{"type":"get_state"}\n',
    ],
    stored(),
  );
  expect(replies.map(({ command, code }) => `${command} ${code}`).sort()).toEqual([
    "get_state undefined",
    "nope INVALID_ARGUMENT",
    "parse INVALID_ARGUMENT",
    "parse INVALID_ARGUMENT",
    "parse LIMIT_EXCEEDED",
    "switch_session SESSION_NOT_FOUND",
  ]);
  expect(replies.find(({ success }) => success).data.sessionId).toBe(ID);
});

it("keeps a new session only if something was said in it", async () => {
  await converse([
    '{"type":"get_state"}\n{"type":"new_session"}\n{"type":"prompt","message":"hi"}\n{"type":"new_session"}\n',
  ]);
  expect(new SessionStore().list().sessions).toMatchObject([{ title: "hi", messageCount: 2 }]);
});
