import type { CreateAgentSessionServicesOptions, ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { canonical, within } from "@offshoot/disk";
import type { Sandbox } from "@offshoot/runtime";
import { internals } from "../pi-internals.ts";

/** The one built-in extension that only adds models. */
const LLAMA_EXTENSION = "llama.cpp";

/** What pi may load for a sandboxed agent. It loads them in this process, which is not confined. */
export function confinedResources(
  { root }: Sandbox,
  ownExtension: ExtensionFactory,
): CreateAgentSessionServicesOptions["resourceLoaderOptions"] {
  const isInside = (path: string): boolean => within(root, path) !== undefined;
  return {
    noExtensions: true,
    extensionFactories: [
      ...internals.builtInExtensions.flatMap((extension) =>
        "factory" in extension && extension.name === LLAMA_EXTENSION ? extension.factory : [],
      ),
      ownExtension,
    ],
    // An AGENTS.md could be a link to a key.
    agentsFilesOverride: ({ agentsFiles }) => ({
      agentsFiles: agentsFiles.filter(({ path }) => !isInside(path) || isInside(canonical(path))),
    }),
    appendSystemPromptOverride: (base) => [
      ...base,
      `Your tools run in a sandbox. They can write only in ${root} and in $TMPDIR, and reach only the hosts that the user has allowed. Nothing that a command starts outlives it, so start a server and use it in one command.`,
    ],
  };
}
