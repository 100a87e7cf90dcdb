import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { assistant, listTree, sessionText, storeFolder, user, writeInStore } from "@offshoot/test-kit";
import { expect, it } from "vitest";

const LONG = "é".repeat(300_000);
const cacheFolder = () => {
  const cache = join(new SessionStore().home, "cache");
  return join(
    cache,
    readdirSync(cache).find((name) => name.startsWith("index-")),
  );
};

/** The one index in the cache, without the stamp that says when it was made. It is then removed. */
function takeCachedIndex() {
  const [name, ...others] = readdirSync(cacheFolder());
  expect(others).toEqual([]);
  const bytes = readFileSync(join(cacheFolder(), name));
  rmSync(join(cacheFolder(), name));
  const rowsStart = 8 + bytes.readUInt32LE(4);
  const { stamp: _stamp, ...facts } = JSON.parse(bytes.toString("utf8", 8, rowsStart));
  return { ...facts, rows: bytes.toString("hex", rowsStart).match(/.{112}/g) };
}

/** Large enough to be cached, with all that a fork drops, links afresh or passes over. */
function largeSession() {
  const entry = (id, parentId, fields) => ({
    timestamp: "2026-01-01T00:00:00.000Z",
    ...fields,
    id,
    parentId,
  });
  const chatter = Array.from({ length: 20 }, (_, n) =>
    entry(`chat-${n}`, n === 0 ? "00000007" : `chat-${n - 1}`, n % 2 ? assistant("Yes") : user("Go on")),
  );
  const labels = chatter.map(({ id }, n) =>
    entry(`label-${n}`, "00000004", { type: "label", targetId: id, label: `l${n}` }),
  );
  const text =
    sessionText([]) +
    [
      entry("00000000", null, user(LONG)),
      entry("text-id", "00000000", assistant(LONG)),
      entry("00000003", "text-id", { type: "git_state", commit: "abc" }),
      entry("00000004", "text-id", user(`Another branch ${LONG}`)),
      entry("00000005", "00000003", user(LONG)),
      entry("00000006", "00000005", assistant("Short")),
      entry("00000007", "00000006", {
        type: "compaction",
        summary: "So far",
        firstKeptEntryId: "00000003",
        tokensBefore: 1,
      }),
      ...labels,
      ...chatter,
    ]
      .map((each, n) => `${n === 5 ? "\n  " : ""}${JSON.stringify(each)}${n === 6 ? "\r" : ""}\n`)
      .join("");
  return SessionManager.open(writeInStore("large.jsonl", text));
}

it("gives a large copy the very index that a scan of it would make", async () => {
  const source = largeSession();
  expect(source.getDiagnostics()).toEqual([]);
  takeCachedIndex();
  for (const copy of [
    () => source.fork(),
    () => source.forkAsync({ entryId: "00000006", position: "at" }),
    () => source.forkAll(),
    () => source.clone(),
  ]) {
    const { file } = await copy();
    const derived = takeCachedIndex();
    SessionManager.open(file);
    expect(derived).toEqual(takeCachedIndex());
  }
});

it("forks what was there at the call while the source grows, and leaves nothing if it is rewritten", async () => {
  const source = largeSession();
  const path = source.getSessionFile();
  const { messages } = source.buildSessionContext();
  const forking = source.forkAsync();
  source.appendMessage(user("Meanwhile").message);
  source.close();
  expect(SessionManager.open((await forking).file).buildSessionContext().messages).toEqual(messages);

  const before = listTree(storeFolder());
  const doomed = source.forkAsync();
  writeFileSync(path, readFileSync(path, "utf8").replace("Short", "Other"));
  await expect(doomed).rejects.toThrow(/changed/);
  expect(listTree(storeFolder())).toEqual(before);
});
