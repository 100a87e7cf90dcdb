import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  closeSync,
  openSync,
  readFileSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { LIMITS, parseSession } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";
import {
  conversation,
  entry,
  idOf,
  jsonl,
  listTree,
  scratchFolder,
  sessionText,
  user,
  version1Text,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";

/** Large enough to be cached, and to span several reads. */
const LENGTH = 8000;
const large = sessionText(conversation(LENGTH));
const next = jsonl([entry(LENGTH + 1, LENGTH, user("next"))]);

const indexFolder = () => join(homedir(), ".offshoot", "cache", "index-v4");
const indexFile = () => join(indexFolder(), listTree(indexFolder())[0]);

async function indexed(text) {
  const file = writeInStore("a.jsonl", text);
  // An index is trusted without a look at the bytes only once the file's times can no longer stand still.
  await setTimeout(50);
  SessionManager.open(file);
  return file;
}

function expectSameAsFreshParse(file, session = SessionManager.open(file)) {
  const fresh = parseSession(readFileSync(file), file);
  expect(JSON.stringify(session.getEntries()) === JSON.stringify(fresh.tree.entries())).toBe(true);
  expect([session.tree.path(), session.getDiagnostics(), session.getHeader()]).toEqual([
    fresh.tree.path(),
    fresh.diagnostics,
    fresh.header,
  ]);
}

/** Changes bytes in the middle and puts the modified time back. */
function overwrite(file, from, to) {
  const { atime, mtime } = statSync(file);
  const fd = openSync(file, "r+");
  writeSync(fd, to, readFileSync(file).indexOf(from));
  closeSync(fd);
  utimesSync(file, atime, mtime);
}

describe("a cached index", () => {
  it("is not believed with any byte changed, or cut short anywhere", async () => {
    const file = await indexed(large);
    const sound = readFileSync(indexFile());
    const place = fc.oneof(fc.nat(400), fc.nat(sound.length - 1));
    fc.assert(
      fc.property(place, fc.boolean(), (at, isCut) => {
        writeFileSync(indexFile(), isCut ? sound.subarray(0, at) : sound.with(at, sound[at] ^ 1));
        expectSameAsFreshParse(file);
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 10 },
    );
  });

  it.each([
    ["healthy", large],
    [
      "damaged",
      large
        .replace('"m77"', '"m"77"')
        .replace(`"id":"${idOf(90)}"`, '"id":"text"')
        .slice(0, -9),
    ],
    ["version 1", version1Text(conversation(LENGTH))],
    ["UTF-16", Buffer.from(`\uFEFF${large}`, "utf16le")],
  ])("of a %s file is used as it is, and gives what a fresh parse does", async (_, text) => {
    const file = await indexed(text);
    const { ino } = statSync(indexFile());
    expectSameAsFreshParse(file);
    expect(statSync(indexFile()).ino).toBe(ino);
  });

  it.each([
    ["appended to", (file) => appendFileSync(file, next)],
    [
      "appended to with a repeated id",
      (file) => appendFileSync(file, jsonl([entry(5, LENGTH, user("again"))])),
    ],
    ["changed in place", (file) => overwrite(file, '"m4000"', '"m4"00"')],
    [
      "changed in place and appended to",
      (file) => [overwrite(file, '"m4000"', '"m4"00"'), appendFileSync(file, next)],
    ],
    ["cut short", (file) => truncateSync(file, 1_500_000)],
    [
      "replaced by a longer one",
      (file) => writeFileSync(file, sessionText(conversation(LENGTH + 9), { cwd: "/other" })),
    ],
  ])("notices a file that was %s, as an open session does", async (_, change) => {
    const file = await indexed(large);
    const open = SessionManager.open(file);
    change(file);
    expectSameAsFreshParse(file);
    expectSameAsFreshParse(file, open);
  });

  it("takes in a line that was half written at the last look", async () => {
    const file = await indexed(large + next.slice(0, 50));
    appendFileSync(file, next.slice(50));
    expect(SessionManager.open(file).getDiagnostics()).toEqual([]);
    expectSameAsFreshParse(file);
  });

  it.each([
    ["a changed bit", (bytes) => bytes.with(-24, bytes.at(-24) ^ 1)],
    ["its end missing", (bytes) => bytes.subarray(0, -56)],
    ["nothing in it", () => ""],
  ])("with %s is rebuilt", async (_, damage) => {
    const file = await indexed(large);
    const good = readFileSync(indexFile());
    writeFileSync(indexFile(), damage(good));
    expectSameAsFreshParse(file);
    expect(readFileSync(indexFile()).equals(good)).toBe(true);
  });

  it("is done without where it cannot be written", () => {
    const file = writeInStore("a.jsonl", large);
    expectSameAsFreshParse(file, SessionManager.open(file, { home: join(file, "under-a-file") }));
  });
});

it("refuses a line past the limit, naming it", () => {
  const file = writeInStore("a.jsonl", sessionText(conversation(2)));
  truncateSync(file, LIMITS.lineBytes * 8);
  expect(() => SessionManager.open(file)).toThrow(withCode("LIMIT_EXCEEDED", "Line 4"));
});

it("refuses a large file that is no session without reading it through", () => {
  const file = writeFile(join(scratchFolder(), "log.jsonl"), "a line of a log\n".repeat(2000));
  // Reading on would meet this hole, and give another error.
  truncateSync(file, LIMITS.lineBytes * 8);
  expect(() => SessionManager.open(file)).toThrow(withCode("NOT_A_SESSION"));
});

it("does not wait on a named pipe", () => {
  const pipe = join(scratchFolder(), "a.jsonl");
  execFileSync("mkfifo", [pipe]);
  expect(() => SessionManager.open(pipe)).toThrow(withCode("NOT_A_SESSION", "not a regular file"));
});

it("reads UTF-16 whose characters lie across its reads, and again once it has changed", async () => {
  const say = (text) => Buffer.from(sessionText([entry(1, 0, user(text))]), "utf16le");
  for (const text of ["🙂".repeat(300_000), `x${"🙂".repeat(300_000)}`]) {
    const session = SessionManager.open(await indexed(say(text)));
    expect(session.tree.navigate(idOf(1)).draft.text === text).toBe(true);
  }
});
