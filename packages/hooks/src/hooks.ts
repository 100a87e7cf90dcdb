import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  bestEffort,
  explainIo,
  look,
  makeFolders,
  removeEmptyFolders,
  writePrivateJson,
} from "@offshoot/disk";
import { JOURNAL_AGENTS } from "@offshoot/session-files/internal";
import { OffshootError } from "@offshoot/session-format";
import { isFollowing, SessionStore, type StoreOptions, setFollowing } from "@offshoot/session-manager";
import { locateStore } from "@offshoot/session-manager/internal";
import { forgetActivity, HOOK_AGENTS, type HookAgent, hooksFolder } from "./activity.ts";
import { AGENT_NAMES } from "./install/agents.ts";
import { readInstallRecord, writeInstallRecord } from "./install/install-record.ts";
import { type Installer, type PiExtension, piInstaller, settingsInstaller } from "./install/installers.ts";
import { launcherPath } from "./install/launcher.ts";
import { type AgentHooks, isFound, statusOf } from "./install/status.ts";

export interface HooksOptions {
  store?: StoreOptions;
  /** Without this, pi is left out. */
  pi?: PiExtension;
  /** The hook program. By default it is this package's; a program that bundles the package must bundle and name that too. */
  program?: string;
}

export interface HooksStatus {
  agents: AgentHooks[];
  /** Whether the sessions of Claude Code and Codex appear in the store with no import step. */
  following: boolean;
}

/** The hooks by which agents take checkpoints in their own terminals. With no agent named, a method acts on every one that is found. */
export class Hooks {
  readonly #store: SessionStore;
  readonly #installers = new Map<HookAgent, Installer>();

  constructor({ store, pi, program = join(import.meta.dirname, "agent-hook.js") }: HooksOptions = {}) {
    this.#store = new SessionStore(store);
    const { home, agentDir } = locateStore(store);
    for (const agent of JOURNAL_AGENTS) this.#installers.set(agent, settingsInstaller(agent, home, program));
    if (pi) this.#installers.set("pi", piInstaller(pi, agentDir));
  }

  status(agent?: HookAgent): HooksStatus {
    const agents = this.#chosen(agent).map(([each, installer]) =>
      statusOf(this.#store.home, each, installer),
    );
    return { agents, following: isFollowing(this.#store) };
  }

  /** Adds the hooks, or mends them, and turns following on. An agent that fails is left as it was, and does not stop the others. */
  install(agent?: HookAgent): HooksStatus {
    const chosen = this.#chosen(agent).filter(([each, installer]) => agent || isFound(each, installer));
    if (chosen.length === 0)
      throw new OffshootError(
        "NOT_FOUND",
        "Claude Code, Codex and pi were not found on this machine. Install one, or name it.",
      );
    actOnEach(chosen, "installed", (each, installer) => {
      this.#install(each, installer);
      if (each === "pi" || isFollowing(this.#store)) return;
      writePrivateJson(this.#followingNote, { version: 1 });
      setFollowing(this.#store, true);
    });
    return this.status(agent);
  }

  /** Takes back all that `install` did. The checkpoints that were taken stay. */
  remove(agent?: HookAgent): HooksStatus {
    actOnEach(this.#chosen(agent), "removed", (each, installer) => {
      this.#remove(each, installer);

      if (
        !look(this.#followingNote) ||
        JOURNAL_AGENTS.some((other) => readInstallRecord(this.#store.home, other))
      )
        return;
      setFollowing(this.#store, false);
      rmSync(this.#followingNote);
    });
    return this.status(agent);
  }

  /** There if it was `install` that turned following on, and not the user. */
  get #followingNote(): string {
    return join(hooksFolder(this.#store.home), "turned-on-following.json");
  }

  #chosen(agent: HookAgent | undefined): [HookAgent, Installer][] {
    const chosen = [...this.#installers].filter(([each]) => agent === undefined || each === agent);
    if (chosen.length > 0) return chosen;
    const known = HOOK_AGENTS.filter((each) => this.#installers.has(each)).join(", ");
    throw new OffshootError("INVALID_ARGUMENT", `There are no hooks for ${agent}. Name one of ${known}.`);
  }

  #install(agent: HookAgent, installer: Installer): void {
    const [{ home }, { path, program }] = [this.#store, installer];
    const before = readInstallRecord(home, agent);
    const known = before?.files[path] ?? {};
    const { record, changesFile, apply } = installer.plan(known);
    const made = explainIo(`make ${dirname(path)}`, () => makeFolders(dirname(path)));
    const isFresh = changesFile || before?.program !== program;
    // The record goes first, so that a crash leaves nothing that cannot be taken back.
    writeInstallRecord(home, agent, {
      version: 1,
      time: isFresh ? Date.now() : before.time,
      program,
      files: {
        ...before?.files,
        [path]: { ...record, madeFolders: made.length > 0 ? made : known.madeFolders },
      },
    });
    try {
      apply();
    } catch (error) {
      removeEmptyFolders(made);
      bestEffort(() =>
        writeInstallRecord(home, agent, before ?? { version: 1, time: 0, program, files: {} }),
      );
      throw error;
    }
    if (isFresh) forgetActivity(home, agent);
  }

  #remove(agent: HookAgent, installer: Installer): void {
    const { home } = this.#store;
    const record = readInstallRecord(home, agent);
    const { [installer.path]: known = {}, ...files } = record?.files ?? {};
    installer.remove(known);
    removeEmptyFolders(known.madeFolders ?? []);
    if (record) writeInstallRecord(home, agent, { ...record, files });
    if (Object.keys(files).length > 0) return;
    forgetActivity(home, agent);
    if (agent !== "pi") rmSync(launcherPath(home, agent), { force: true });
  }
}

/** Acts on every agent, and then throws if any failed, saying what became of each. */
function actOnEach(
  chosen: readonly [HookAgent, Installer][],
  outcome: "installed" | "removed",
  act: (agent: HookAgent, installer: Installer) => void,
): void {
  const [done, errors]: [string[], OffshootError[]] = [[], []];
  for (const [agent, installer] of chosen) {
    try {
      explainIo(`change the hooks of ${AGENT_NAMES[agent]}`, () => act(agent, installer));
      done.push(AGENT_NAMES[agent]);
    } catch (error) {
      if (!(error instanceof OffshootError)) throw error;
      errors.push(error);
    }
  }
  const [first] = errors;
  if (!first) return;
  const rest = done.length > 0 ? [`The hooks for ${done.join(" and ")} were ${outcome}.`] : [];
  throw new OffshootError(first.code, [...errors.map(({ message }) => message), ...rest].join(" "), {
    cause: first,
  });
}
