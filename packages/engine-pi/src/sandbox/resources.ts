import { dirname } from "node:path";
import type { CreateAgentSessionServicesOptions, ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { canonical, within } from "@offshoot/disk";
import type { Sandbox } from "@offshoot/runtime";
import { internals } from "../pi-internals.ts";

type LoaderOptions = NonNullable<CreateAgentSessionServicesOptions["resourceLoaderOptions"]>;

/** The one built-in extension that only adds models. */
const LLAMA_EXTENSION = "llama.cpp";

/** What pi may load for a sandboxed agent. It loads them in this process, which is not confined. */
export function confinedResources({ root }: Sandbox, ownExtensions: ExtensionFactory[]): LoaderOptions {
  return {
    noExtensions: true,
    extensionFactories: [
      ...internals.builtInExtensions.flatMap((extension) =>
        "factory" in extension && extension.name === LLAMA_EXTENSION ? extension.factory : [],
      ),
      ...ownExtensions,
    ],
    appendSystemPromptOverride: (base) => [
      ...base,
      `Your tools run in a sandbox. They can write only in ${root} and in $TMPDIR, and reach only the hosts that the user has allowed. Nothing that a command starts outlives it, so start a server and use it in one command.`,
    ],
  };
}

/** An AGENTS.md that was written in a sandbox could be a link to a key. */
export function withoutLinksOutOf(root: string): LoaderOptions["agentsFilesOverride"] {
  const isInside = (path: string): boolean => within(root, path) !== undefined;
  return ({ agentsFiles }) => ({
    agentsFiles: agentsFiles.filter(
      ({ path }) => !isInside(canonical(dirname(path))) || isInside(canonical(path)),
    ),
  });
}
