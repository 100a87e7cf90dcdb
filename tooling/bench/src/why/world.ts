// A real repository with real sessions and checkpoints, and beside them the truth about every line.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Experiments } from "@offshoot/experiments";
import { type AppendCustom, CheckpointRecorder } from "@offshoot/runtime";
import type { SessionEntry } from "@offshoot/session-format";
import { type SessionManager, SessionStore } from "@offshoot/session-manager";
import { assistant, type Json, toolResult, user } from "@offshoot/test-kit/builders";
import { Random } from "../corpus/random.ts";
import { type Agent, type Call, callsFor, shell } from "./calls.ts";
import { type Code, textOf, Writer } from "./code.ts";
import type { Edit } from "./edits.ts";

/** A history is played in seconds, and git's clock counts no less. So each millisecond stands for a second, a year ago. */
const STRETCH = 1000;
const YEAR_MS = 365 * 86_400_000;

/** A working folder, and what it holds. */
export class Place {
  readonly root: string;
  code: Code;

  constructor(root: string, code: Code) {
    this.root = root;
    this.code = structuredClone(code);
  }

  /** Changes the files. Returns the text of each before and after, which is empty for no file. */
  change(work: (code: Code) => void): { path: string; before: string; after: string }[] {
    const texts = (): Map<string, string> =>
      new Map([...this.code].map(([path, source]) => [path, textOf(source)]));
    const old = texts();
    work(this.code);
    const now = texts();
    const changes = [...new Set([...old.keys(), ...now.keys()])]
      .map((path) => ({ path, before: old.get(path) ?? "", after: now.get(path) ?? "" }))
      .filter(({ before, after }) => before !== after);
    for (const { path, after } of changes) {
      if (after) writeFileSync(join(this.root, path), after);
      else rmSync(join(this.root, path));
    }
    return changes;
  }
}

/** What a turn can do while it runs. */
export interface Turn {
  edit(edit: Edit): void;
  /** Notes a command that the caller has carried out. */
  ran(command: string): void;
}

export class World {
  readonly random: Random;
  readonly store: SessionStore;
  readonly experiments: Experiments;
  readonly folder: string;
  readonly main: Place;
  /** The code at each commit that was made by hand in the main folder. */
  readonly commits = new Map<string, Code>();
  /** The prompts of the turns that have no checkpoints. */
  readonly unrecorded = new Set<string>();
  readonly #began = Date.now();

  constructor(folder: string, seed: string, files = 5) {
    this.folder = folder;
    this.random = new Random(seed);
    this.store = new SessionStore({
      home: join(folder, "home"),
      agentDir: join(folder, "agent"),
      cwd: folder,
    });
    this.experiments = new Experiments({ store: this.store });
    this.main = new Place(join(folder, "project"), new Map());
    mkdirSync(join(this.main.root, "src"), { recursive: true });
    this.git(this.main, "init", "--initial-branch=main", "--template=");
    this.byHand(this.main, (code, writer) => {
      while (code.size < files) code.set(writer.path(), writer.source(4));
    });
    this.commit(this.main);
  }

  git({ root }: Place, ...args: string[]): string {
    const date = `${Math.floor(this.#stretched(Date.now()) / 1000)} +0000`;
    const settings = ["user.name=Bench", "user.email=bench@localhost", "gc.auto=0", "maintenance.auto=false"];
    const env = {
      PATH: process.env.PATH,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_AUTHOR_DATE: date,
      GIT_COMMITTER_DATE: date,
    };
    const all = [...settings.flatMap((setting) => ["-c", setting]), ...args];
    return execFileSync("git", all, { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  /** With plain git, so with no trailer. */
  commit(place: Place): string {
    this.git(place, "add", "--all");
    this.git(place, "commit", "--allow-empty", "--message=Work");
    const id = this.git(place, "rev-parse", "HEAD");
    if (place === this.main) this.commits.set(id, structuredClone(place.code));
    return id;
  }

  byHand(place: Place, edit: Edit): void {
    place.change((code) => edit(code, new Writer(this.random, null)));
  }

  /** Runs a turn of any agent. One in ten with checkpoints makes its changes by a script, which spells none of them out. */
  async turn(
    file: string,
    place: Place,
    work: (turn: Turn) => void,
    { hasCheckpoints = true } = {},
  ): Promise<void> {
    const { random, store } = this;
    using session = store.open(file);
    const warn = (message: string): never => {
      throw new Error(message);
    };
    const options = { cwd: place.root, sessionFile: file, store: store.options, warn };
    const recorder = hasCheckpoints ? new CheckpointRecorder(options) : undefined;
    const append: AppendCustom = ({ customType, data }) => void session.appendCustomEntry(customType, data);
    await recorder?.start(append);

    const agent = random.pick<Agent>(["pi", "claude", "codex"]);
    const note = agent === "pi" ? {} : { offshoot: { version: 1, driver: agent } };
    const promptId = this.#say(session, { ...user(`Task ${random.hex()}`), ...note });
    if (!hasCheckpoints) this.unrecorded.add(promptId);
    const byScript = hasCheckpoints && random.chance(0.1);
    const calls: Call[] = [];
    work({
      ran: (command) => calls.push(shell(command)),
      edit: (edit) => {
        for (const { path, before, after } of place.change((code) =>
          edit(code, new Writer(random, promptId)),
        )) {
          if (byScript || !after) calls.push(shell(after ? "node scripts/codemod.js" : `rm ${path}`));
          else calls.push(...callsFor(agent, path, before, after, random.chance(0.15)));
        }
      },
    });
    if (random.chance(0.5)) calls.push(shell("npm test"));
    for (const { result = "Done", ...call } of calls) {
      const id = random.hex();
      this.#say(session, assistant("", [id], { content: [{ type: "toolCall", id, ...call }] }));
      this.#say(session, toolResult(result, id));
    }
    this.#say(session, assistant("Done."));
    await recorder?.end(append);
  }

  newSession(): string {
    return this.store.create(this.main.root).getSessionFile() ?? "";
  }

  /** Puts the sessions on the commits' clock. Nothing may be played after this. */
  finish(): void {
    for (const { path } of this.store.list().sessions) {
      const text = readFileSync(path, "utf8").replace(/(?<="timestamp":")[^"]+/g, (time) =>
        new Date(this.#stretched(Date.parse(time))).toISOString(),
      );
      writeFileSync(path, text);
    }
  }

  #stretched(time: number): number {
    return this.#began - YEAR_MS + (time - this.#began) * STRETCH;
  }

  #say(session: SessionManager, fields: Json): string {
    const links = {
      id: this.random.hex(),
      parentId: session.getLeafId(),
      timestamp: new Date().toISOString(),
    };
    return session.appendEntry({ ...fields, ...links } as SessionEntry);
  }
}
