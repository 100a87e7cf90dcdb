import { randomBytes } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chain, conversation, sessionText, user } from "@offshoot/test-kit/builders";
import { claude, claudeRecord } from "@offshoot/test-kit/foreign";
import { writeLargeSession } from "../corpus/write-corpus.ts";
import { SCRATCH } from "../data.ts";
import { CLI } from "../serve.ts";

const MIB = 2 ** 20;
const SESSIONS = join(SCRATCH, "sessions");
const FILE = join(SESSIONS, "session.jsonl");
export const PROJECT: string = join(SCRATCH, "project");

/** Node's arguments, and a file for its standard input. */
export interface Run {
  args: string[];
  input?: string;
}

interface Limit {
  title: string;
  /** Writes what is at the limit, or with `over` past it, and says what to run on that. */
  prepare(over: 0 | 1): Run[];
  /** What is printed past the limit, if that is no refusal. */
  past?: string;
}

const offshoot = (...args: string[]): Run => ({ args: [CLI, "--session-dir", SESSIONS, ...args] });
const script = (code: string): Run => ({ args: ["--input-type=module", "--eval", code] });
const SNAPSHOT = script(`import { CheckpointStore } from "@offshoot/workspace";
const store = new CheckpointStore({ home: "../checkpoints" });
const { leftOut } = await store.snapshot(".");
console.log(store.linesOf(leftOut).join());`);

/** Sends standard input to the route that the expression `path` gives. */
function post(path: string): Run {
  return script(`import { SessionStore } from "@offshoot/session-manager";
import { createApp } from "@offshoot/rpc";
const store = new SessionStore({ sessionDir: "../sessions" });
const app = createApp({ store, token: null });
const sent = { method: "POST", headers: { "content-type": "application/json" }, body: process.stdin, duplex: "half" };
const response = await app.fetch(new Request("http://localhost" + ${path}, sent));
const reply = await response.text();
console.log(reply);
process.exit(Number(!response.ok || reply.includes('"failed":[{')));`);
}

function writeSession(text: string): void {
  mkdirSync(SESSIONS, { recursive: true });
  writeFileSync(FILE, text);
}

/** What a file must allow. Past a limit, a list and a search pass over it. */
function readings(over: 0 | 1): Run[] {
  const ofFile = [offshoot("fork", FILE), offshoot("show", FILE), offshoot("show", FILE, "--json")];
  return over ? ofFile : [...ofFile, offshoot("list"), offshoot("search", "words")];
}

/** A record of exactly `bytes`, in which `@` stands for the filling. */
function filled(record: object, bytes: number): string {
  const [start = "", end = ""] = JSON.stringify(record).split("@");
  return start.padEnd(bytes - end.length, "some words ") + end;
}

/** Cuts a generated session to its whole lines within `bytes`. */
function generated(bytes: number): Buffer {
  writeLargeSession(FILE, Math.ceil(bytes / 1700), "1");
  const all = readFileSync(FILE);
  return all.subarray(0, all.lastIndexOf("\n", bytes) + 1);
}

function writeFiles(count: number, contents: (number: number) => string | Uint8Array): void {
  for (let number = 0; number < count; number++) {
    const folder = join(PROJECT, String(number % 500));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, String(number)), contents(number));
  }
}

export const LIMITS: Limit[] = [
  {
    title: "A line of 256 MiB",
    prepare(over) {
      writeSession(`${sessionText([])}${filled(chain(user("@"))[0] ?? {}, 256 * MIB + over)}\n`);
      return readings(over);
    },
  },
  {
    title: "A damaged line of 256 MiB",
    prepare(over) {
      writeSession(sessionText(conversation(2)));
      for (const damage of ["\0 ", "{}", '{"type":"message"}'])
        appendFileSync(FILE, `${"".padEnd(256 * MIB + over, damage)}\n`);
      return [offshoot("fork", FILE)];
    },
  },
  {
    title: "1,000 levels of nesting",
    prepare(over) {
      const levels = 1000 - 5 + over;
      const call = { type: "toolCall", id: "call", name: "tool", arguments: { deep: "@" } };
      writeSession(
        sessionText(chain(user("words", call))).replace('"@"', "[".repeat(levels) + "]".repeat(levels)),
      );
      return [...readings(over), offshoot("export", FILE, "--format", "html")];
    },
  },
  {
    title: "A UTF-16 file of 512 MiB",
    prepare(over) {
      writeFileSync(FILE, `\uFEFF${generated(256 * MIB - 2)}`, "utf16le");
      if (over) truncateSync(FILE, 512 * MIB + 2);
      return readings(over);
    },
  },
  {
    title: "10,000 findings, and a million",
    past: "MORE_DAMAGE",
    prepare(over) {
      writeSession(sessionText(conversation(2)) + "{torn\n".repeat(over ? 1_000_000 : 10_000));
      return [offshoot("doctor", FILE, "--repair")];
    },
  },
  {
    title: "A search of 1,000 characters",
    prepare(over) {
      writeLargeSession(FILE, 10_000, "1");
      return [offshoot("search", "".padEnd(1000 + over, "t* s* "))];
    },
  },
  {
    title: "A request of 64 MiB",
    prepare(over) {
      const input = join(SCRATCH, "request");
      writeSession(sessionText(conversation(2), { cwd: PROJECT }));
      writeFileSync(input, filled({ type: "set_label", entryId: "00000001", label: "@" }, 64 * MIB + over));
      return [
        offshoot("--mode", "rpc", "--session", FILE),
        post('"/api/agent/" + store.list().sessions[0].id'),
      ].map((run) => ({ ...run, input }));
    },
  },
  {
    title: "An upload of 47 MiB, and of 48",
    prepare(over) {
      const input = join(SCRATCH, "request");
      const lines = Array.from({ length: 1024 * (47 + over) }, (_, index) =>
        filled(claudeRecord(index + 1, index, claude.user("@")), 1023),
      );
      const base64 = Buffer.from(`${lines.join("\n")}\n`).toString("base64");
      writeFileSync(input, JSON.stringify({ files: [{ name: "upload.jsonl", base64 }] }));
      return [{ ...post('"/api/import"'), input }];
    },
  },
  {
    title: "A list of 100,000 files to select from",
    past: "truncated",
    prepare(over) {
      writeFiles(100_000 + over, String);
      return [
        script(`import { listFiles } from "@offshoot/workspace";
const { files, truncated } = await listFiles(".");
console.log(truncated && "truncated");
process.exit(Number(truncated || files.length < 100000));`),
      ];
    },
  },
  {
    title: "Selections of 1,000,000 characters",
    prepare(over) {
      writeFileSync(join(PROJECT, "code"), "x".repeat(over ? 1_000_001 : 999_900));
      return [offshoot("run", "-p", "Look", "--select", "code:1")];
    },
  },
  {
    title: "A text file of 32 MiB to select from",
    past: "not a text file",
    prepare(over) {
      writeFileSync(join(PROJECT, "code"), "".padEnd(32 * MIB + over, "x\n"));
      return [offshoot("run", "-p", "Look", "--select", "code:1")];
    },
  },
  {
    title: "An export of 256 MiB",
    prepare(over) {
      const text = "".padEnd(100_000, "Some words, and `code`.\n");
      const entries = conversation(2560 + 10 * over);
      writeSession(sessionText(entries).replaceAll(/"m\d+"/g, JSON.stringify(text)));
      return ["md", "html", "jsonl"].map((format) => offshoot("export", FILE, "--format", format));
    },
  },
  {
    title: "A checkpoint of a file of 20 MiB",
    past: "large",
    prepare(over) {
      writeFiles(1, () => randomBytes(20 * MIB + over));
      return [SNAPSHOT];
    },
  },
  {
    title: "A checkpoint of 1 GiB of new files",
    prepare(over) {
      writeFiles(64 + over, () => randomBytes(16 * MIB));
      return [SNAPSHOT];
    },
  },
  {
    title: "A checkpoint of 200,000 files",
    prepare(over) {
      writeFiles(200_000 + over, String);
      return [SNAPSHOT];
    },
  },
  {
    title: "A race of 100 runs",
    prepare(over) {
      writeFiles(10, String);
      writeSession(sessionText([], { cwd: PROJECT }));
      return [offshoot("race", FILE, "-p", "Try", "--times", String(100 + over))];
    },
  },
];
