import { join } from "node:path";
import { findExtension, installExtension, removeExtension } from "@offshoot/engine-pi";
import type { HooksOptions } from "@offshoot/hooks";

/** The build puts it here, beside the bundle. */
export const EXTENSION_MODULE: string = join(import.meta.dirname, "pi-extension.js");

/** What the agents' hooks are installed from. */
export const HOOK_SOURCES: HooksOptions = {
  program: join(import.meta.dirname, "agent-hook.cjs"),
  pi: { module: EXTENSION_MODULE, find: findExtension, install: installExtension, remove: removeExtension },
};
