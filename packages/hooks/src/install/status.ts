import { delimiter, join } from "node:path";
import { bestEffort, look } from "@offshoot/disk";
import { readSettings } from "@offshoot/session-files/internal";
import { type HookAgent, type HookTrouble, lastFired, troublesOf } from "../activity.ts";
import { AGENT_NAMES } from "./agents.ts";
import { HOW_TO_TRUST } from "./codex-config.ts";
import { readInstallRecord } from "./install-record.ts";
import { INSTALL_AGAIN, type Installer } from "./installers.ts";

/** A hook runs within this time of a turn's last reply. */
const LAG_MS = 3000;

/** Each state that an agent's hooks can be in, with what it means. */
export const HOOK_STATES = {
  absent: "not found on this machine",
  off: "not installed",
  ready: "installed, and waiting for a first turn",
  firing: "installed, and firing",
  silent: "installed, but they did not run in the latest turn",
  untrusted: "installed, and waiting for you to trust them",
  disabled: "installed, but turned off by a setting",
  broken: "not working",
} as const;
export type HookState = keyof typeof HOOK_STATES;

export interface AgentHooks {
  agent: HookAgent;
  /** The agent's name as people write it. */
  name: string;
  installed: boolean;
  state: HookState;
  /** The state in words. */
  summary: string;
  /** The agent's file that has the hooks, or would have. */
  path: string;
  /** What the user must do for them to fire. */
  advice?: string;
  /** In milliseconds since 1970. */
  lastFired?: number;
  /** What went wrong in them in the last week, the newest first. */
  troubles: HookTrouble[];
}

/** Whether the agent has been used here, or can be started. */
export function isFound(agent: HookAgent, { folder }: Installer): boolean {
  const names = process.platform === "win32" ? [`${agent}.exe`, `${agent}.cmd`] : [agent];
  const programs = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((each) => (each ? names.map((name) => join(each, name)) : []));
  return [folder, ...programs].some((path) => bestEffort(() => look(path)));
}

export function statusOf(home: string, agent: HookAgent, installer: Installer): AgentHooks {
  const facts = {
    agent,
    name: AGENT_NAMES[agent],
    path: installer.path,
    lastFired: lastFired(home, agent),
    troubles: troublesOf(home, agent),
  };
  let installed = false;
  const report = (found: Pick<AgentHooks, "state" | "advice">): AgentHooks => ({
    ...facts,
    installed,
    ...found,
    summary: HOOK_STATES[found.state],
  });
  try {
    installed = installer.isInstalled();
    if (installed) return report(stateOf(home, agent, installer));
    return report({ state: isFound(agent, installer) ? "off" : "absent" });
  } catch (error) {
    return report({ state: "broken", advice: Object(error).message });
  }
}

function stateOf(home: string, agent: HookAgent, installer: Installer): Pick<AgentHooks, "state" | "advice"> {
  const [record, fired, obstacle] = [
    readInstallRecord(home, agent),
    lastFired(home, agent),
    installer.obstacle(),
  ];
  if (record && !look(record.program))
    return {
      state: "broken",
      advice: `They run ${record.program}, which has been moved or removed. ${INSTALL_AGAIN}`,
    };
  if (!readSettings(home).checkpoints)
    return { state: "disabled", advice: `Set "checkpoints" to true in ${join(home, "settings.json")}.` };

  const reply = installer.lastReplySince?.(fired === undefined ? (record?.time ?? 0) : fired + LAG_MS);
  const isFiring = fired !== undefined && reply === undefined;
  // What has been seen to happen counts for more than our reading of Codex's config.
  if (obstacle && !(isFiring && obstacle.state === "untrusted")) return obstacle;
  if (reply === undefined) return { state: isFiring ? "firing" : "ready" };
  const causes =
    agent === "codex"
      ? HOW_TO_TRUST
      : "Look in its /hooks for a project's or a managed setting that turns hooks off.";
  return {
    state: "silent",
    advice: `Restart ${AGENT_NAMES[agent]} if it was running when they were installed. ${causes}`,
  };
}
