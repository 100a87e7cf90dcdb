import { dirname, join, resolve } from "node:path";
import { canonical, readJson, resolvePath } from "@offshoot/disk";
import type { SessionHeader } from "@offshoot/session-format";
import * as z from "zod";

export interface StoreOptions {
  /** As pi's `--session-dir`. Else `PI_CODING_AGENT_SESSION_DIR`, else pi's `sessionDir` setting. */
  sessionDir?: string;
  /** pi's own folder. Else `PI_CODING_AGENT_DIR`, else `~/.pi/agent`. */
  agentDir?: string;
  /** Where Offshoot keeps all but sessions. Else `OFFSHOOT_HOME`, else `~/.offshoot`. */
  home?: string;
  /** The folder that relative paths start from and whose `.pi/settings.json` applies. Else the process's. */
  cwd?: string;
}

export interface StoreLocation {
  readonly sessionsDir: string;
  /** Whether new sessions go in a subfolder for their project. As in pi, a custom folder is flat. */
  readonly byProject: boolean;
  readonly agentDir: string;
  readonly home: string;
  readonly cwd: string;
}

const settingsSchema = z.object({ sessionDir: z.string().optional() });
/** Most file systems allow 255 bytes in a name. */
const MAX_FOLDER_NAME_BYTES = 250;
/** Windows forbids more. A folder from another system may have them, and so does a path that starts `\\?\`. */
const NOT_IN_A_NAME = process.platform === "win32" ? /[/\\:*?"<>|\p{Cc}]/gu : /[/\\:\0]/g;

export function locateStore(options: StoreOptions = {}): StoreLocation {
  const { env } = process;
  const cwd = resolve(options.cwd ?? ".");
  const agentDir = resolvePath(options.agentDir || env.PI_CODING_AGENT_DIR || "~/.pi/agent", cwd);
  const setting = (folder: string): string | undefined =>
    readJson(join(folder, "settings.json"), settingsSchema)?.sessionDir;
  const custom =
    options.sessionDir || env.PI_CODING_AGENT_SESSION_DIR || (setting(join(cwd, ".pi")) ?? setting(agentDir));
  const standard = join(agentDir, "sessions");
  const sessionsDir = custom ? resolvePath(custom, cwd) : standard;
  return {
    sessionsDir,
    byProject: !custom,
    agentDir,
    home: resolvePath(options.home || env.OFFSHOOT_HOME || "~/.offshoot", cwd),
    cwd,
  };
}

/** Options that lead to the same place again. */
export function optionsFor({ sessionsDir, byProject, agentDir, home, cwd }: StoreLocation): StoreOptions {
  return { sessionDir: byProject ? undefined : sessionsDir, agentDir, home, cwd };
}

/** Where new sessions of a working folder go. */
export function projectFolder(store: StoreLocation, cwd: string): string {
  if (!store.byProject) return store.sessionsDir;
  let name = cwd
    .replace(/^[/\\]/, "")
    .replace(NOT_IN_A_NAME, "-")
    .slice(0, MAX_FOLDER_NAME_BYTES);
  while (Buffer.byteLength(name) > MAX_FOLDER_NAME_BYTES) name = name.slice(0, -1);
  return join(store.sessionsDir, `--${name}--`);
}

export function sessionFileName({ timestamp, id }: SessionHeader): string {
  return `${timestamp.replace(/[:.]/g, "-")}_${id}.jsonl`;
}

export function isInStore(store: StoreLocation, file: string): boolean {
  const root = canonical(store.sessionsDir);
  return [dirname(file), dirname(dirname(file))].some((folder) => canonical(folder) === root);
}
