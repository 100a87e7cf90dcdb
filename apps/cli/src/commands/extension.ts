import { findExtension, installExtension, removeExtension } from "@offshoot/engine-pi";
import type { GlobalOptions } from "../support/context.ts";
import { EXTENSION_MODULE } from "../support/hook-sources.ts";
import { shortPath } from "../terminal/layout.ts";
import { printResult } from "../terminal/output.ts";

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
