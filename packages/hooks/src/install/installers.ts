// One way to put hooks into an agent and take them out, whether they are entries in its settings or an extension.
import { join } from "node:path";
import { look } from "@offshoot/disk";
import type { JournalAgent } from "@offshoot/session-files/internal";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import { agentFolder, settingsPath, wantedHooks } from "./agents.ts";
import { codexObstacle } from "./codex-config.ts";
import { ourHooksIn, withHooks, withoutHooks } from "./hook-entries.ts";
import type { FileRecord } from "./install-record.ts";
import { lastReplySince } from "./last-reply.ts";
import { launcherPath, writeLauncher } from "./launcher.ts";
import { parseSettings, SettingsFile } from "./settings-file.ts";

/** Why hooks that are installed do not run. */
export interface Obstacle {
  state: "broken" | "disabled" | "untrusted";
  advice: string;
}

/** A change that has been worked out and not yet made. */
export interface Installation {
  /** What a removal will need to know. */
  record: FileRecord;
  /** Whether the agent's own file changes. */
  changesFile: boolean;
  apply(): void;
}

export interface Installer {
  /** The agent's own folder. */
  folder: string;
  /** The agent's file that has the hooks. */
  path: string;
  /** The file of Offshoot's that it runs. */
  program: string;
  /** When the agent last answered a prompt, if that can be told and was after a time. */
  lastReplySince?(time: number): number | undefined;
  isInstalled(): boolean;
  obstacle(): Obstacle | undefined;
  plan(known: FileRecord): Installation;
  remove(known: FileRecord): void;
}

/** pi's extension, whose installer is in a package above this one. */
export interface PiExtension {
  /** The extension's module. */
  module: string;
  find(agentDir: string): { path: string; installed: boolean };
  install(module: string, agentDir: string): unknown;
  remove(agentDir: string): unknown;
}

export const INSTALL_AGAIN: string = `To mend that, ${ADVICE.installHooks}.`;

export function piInstaller(pi: PiExtension, agentDir: string): Installer {
  return {
    folder: agentDir,
    path: pi.find(agentDir).path,
    program: pi.module,
    isInstalled: () => pi.find(agentDir).installed,
    obstacle: () => undefined,
    plan: () => ({
      record: {},
      changesFile: !pi.find(agentDir).installed,
      apply: () => void pi.install(pi.module, agentDir),
    }),
    remove: () => void pi.remove(agentDir),
  };
}

export function settingsInstaller(agent: JournalAgent, home: string, program: string): Installer {
  const [folder, path, wanted] = [agentFolder(agent), settingsPath(agent), wantedHooks(home, agent)];
  const withOurs = (file: SettingsFile, known: FileRecord): ReturnType<typeof withHooks> => {
    const misshapen = Object.keys(wanted).find((event) => {
      const groups = file.settings.hooks?.[event];
      return groups !== undefined && !Array.isArray(groups);
    });
    if (misshapen) throw file.unusable(`hooks.${misshapen} is not a list`);
    const edited = withHooks(file.text?.trim() ? file.text : "{}\n", wanted, known.empties ?? {});
    // JSON allows a key twice, and the agent reads the later one.
    if (ourHooksIn(parseSettings(edited.text)).length < Object.keys(wanted).length)
      throw file.unusable("a key in it is repeated");
    return edited;
  };
  return {
    folder,
    path,
    program,
    lastReplySince: (time) =>
      lastReplySince(agent, join(folder, agent === "claude" ? "projects" : "sessions"), time, home),
    isInstalled: () => ourHooksIn(new SettingsFile(path).settings).length > 0,

    obstacle() {
      const file = new SettingsFile(path);
      if (withOurs(file, {}).text !== file.text)
        return {
          state: "broken",
          advice: `Offshoot's entries in ${path} are incomplete or out of date. ${INSTALL_AGAIN}`,
        };
      if (!look(launcherPath(home, agent)))
        return { state: "broken", advice: `${launcherPath(home, agent)} is gone. ${INSTALL_AGAIN}` };
      if (agent === "codex") return codexObstacle(path, ourHooksIn(file.settings));
      return file.settings.disableAllHooks === true
        ? { state: "disabled", advice: `Take disableAllHooks out of ${path}.` }
        : undefined;
    },

    plan(known) {
      const file = new SettingsFile(path);
      const { text, empties } = withOurs(file, known);
      const isFirst = ourHooksIn(file.settings).length === 0;
      const blank = file.text?.trim() === "" ? file.text : undefined;
      return {
        record: { ...(isFirst ? { madeFile: file.text === undefined, blank } : known), empties },
        changesFile: text !== file.text,
        apply() {
          writeLauncher(home, agent, program);
          file.replace(text);
        },
      };
    },

    remove({ madeFile, blank, empties = {} }) {
      const file = new SettingsFile(path);
      if (file.text === undefined || ourHooksIn(file.settings).length === 0) return;
      const text = withoutHooks(file.text, empties);
      const isEmpty = Object.keys(parseSettings(text)).length === 0;
      if (!isEmpty) file.replace(text);
      else file.replace(madeFile ? undefined : (blank ?? text));
    },
  };
}
