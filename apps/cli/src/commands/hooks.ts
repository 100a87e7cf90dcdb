import { findExtension, installExtension, removeExtension } from "@offshoot/engine-pi";
import { type HookAgent, Hooks, type PiExtension } from "@offshoot/hooks";
import { printResult } from "../terminal/output.ts";
import { hookLines } from "../views/hooks.ts";
import type { GlobalOptions } from "./context.ts";
import { EXTENSION_MODULE } from "./extension.ts";

export const PI_EXTENSION: PiExtension = {
  module: EXTENSION_MODULE,
  find: findExtension,
  install: installExtension,
  remove: removeExtension,
};

export function hooks(
  action: "install" | "remove" | "status",
  options: GlobalOptions & { agent?: HookAgent },
): void {
  const status = new Hooks({ store: { sessionDir: options.sessionDir }, pi: PI_EXTENSION })[action](
    options.agent,
  );
  printResult(options, status, () => hookLines(action, status));
}
