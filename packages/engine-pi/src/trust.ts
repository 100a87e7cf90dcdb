import {
  type LoadExtensionsResult,
  ProjectTrustStore,
  SettingsManager,
} from "@earendil-works/pi-coding-agent";
import { internals } from "./pi-internals.ts";

/** As pi has been told, for this folder or for all. */
export function isTrusted(cwd: string, agentDir: string): boolean {
  return new ProjectTrustStore(agentDir).get(cwd) ?? usualTrust(cwd, agentDir) === "always";
}

/** As `pi -p` decides it: the user's own extensions have the first word, and nobody is asked. */
export function decideTrust(
  cwd: string,
  agentDir: string,
  extensionsResult: LoadExtensionsResult,
  warn: (message: string) => void,
): Promise<boolean> {
  const noAnswer = async (): Promise<undefined> => undefined;
  return internals.resolveProjectTrusted({
    cwd,
    trustStore: new ProjectTrustStore(agentDir),
    defaultProjectTrust: usualTrust(cwd, agentDir),
    extensionsResult,
    projectTrustContext: {
      cwd,
      mode: "print",
      hasUI: false,
      ui: { select: noAnswer, input: noAnswer, confirm: async () => false, notify: warn },
    },
    onExtensionError: warn,
  });
}

function usualTrust(cwd: string, agentDir: string): ReturnType<SettingsManager["getDefaultProjectTrust"]> {
  return SettingsManager.create(cwd, agentDir, { projectTrusted: false }).getDefaultProjectTrust();
}
