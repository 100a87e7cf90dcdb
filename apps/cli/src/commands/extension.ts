import { join } from "node:path";
import { findExtension, installExtension, removeExtension } from "@offshoot/engine-pi";
import type { HooksOptions } from "@offshoot/hooks";
import { shortPath } from "../terminal/layout.ts";
import { printResult } from "../terminal/output.ts";
import type { GlobalOptions } from "./context.ts";

/** The build puts it here, beside the bundle. */
export const EXTENSION_MODULE: string = join(import.meta.dirname, "pi-extension.js");

/** What the agents' hooks are installed from. */
export const HOOK_SOURCES: HooksOptions = {
  program: join(import.meta.dirname, "agent-hook.cjs"),
  pi: { module: EXTENSION_MODULE, find: findExtension, install: installExtension, remove: removeExtension },
};

const ACTIONS = {
  install: () => installExtension(EXTENSION_MODULE),
  remove: removeExtension,
  status: findExtension,
};

export function extension(action: keyof typeof ACTIONS, options: GlobalOptions): void {
  const file = ACTIONS[action]();
  printResult(options, file, () => [
    file.installed
      ? `pi takes checkpoints, through ${shortPath(file.path)}. A pi that is running needs /reload.`
      : "pi takes no checkpoints in its own terminal. To have it do so: offshoot extension install",
  ]);
}
