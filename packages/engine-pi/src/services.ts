import { basename } from "node:path";
import {
  type AgentSessionServices,
  createAgentSessionServices,
  type ExtensionFactory,
  hasTrustRequiringProjectResources,
  SettingsManager,
} from "@earendil-works/pi-coding-agent";
import type { Sandbox } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { sandboxedRootOf } from "@offshoot/workspace/internal";
import { EXTENSION_NAME } from "./install-extension.ts";
import { KeyHider } from "./key-hider.ts";
import { createModelRuntime } from "./model-runtime.ts";
import { internals } from "./pi-internals.ts";
import { setUpProcess } from "./process-setup.ts";
import { confinedResources, withoutLinksOutOf } from "./sandbox/resources.ts";
import { decideTrust, isTrusted } from "./trust.ts";
import { namesExtensions } from "./user-extensions.ts";

export const MODEL_DISCOVERY_MS = 15_000;

export interface Services extends AgentSessionServices {
  /** What is wrong with each file that could have named a model. */
  unreadable: string[];
  /** Those of them that are about the settings. */
  badSettings: string[];
  keys: KeyHider;
}

/** Loads the user's settings, models, skills and extensions for a folder, as pi's own command does. */
export async function loadServices(
  cwd: string,
  agentDir: string,
  trustProject: boolean | undefined,
  warn: (message: string) => void,
  ownExtension: ExtensionFactory,
  sandbox?: Sandbox,
): Promise<Services> {
  const services = await loadWhatLoads(cwd, agentDir, trustProject, warn, ownExtension, sandbox);
  // pi stops here too. The extension that is missing may be the one that guards the tools.
  const failures = extensionFailures(services);
  if (failures.length === 0) return services;
  throw new OffshootError(
    "ENGINE_FAILED",
    `pi does not start without all its extensions. Mend or remove what failed, then try again. ${failures.join("\n")}`,
  );
}

/** As `loadServices`, but it goes on without an extension that fails. No agent may run on these. */
export async function loadWhatLoads(
  cwd: string,
  agentDir: string,
  trustProject: boolean | undefined,
  onWarning: (message: string) => void,
  ownExtension?: ExtensionFactory,
  sandbox?: Sandbox,
): Promise<Services> {
  const keys = new KeyHider(agentDir);
  const warn = (message: string): void => onWarning(keys.hide(message));
  const ownExtensions = ownExtension ? [ownExtension] : [];
  const hasOwnResources = hasTrustRequiringProjectResources(cwd);
  // A project's settings and extensions act in this process, so none that a sandbox may have written ever load.
  const sandboxedRoot = sandbox?.root ?? sandboxedRootOf(cwd);
  const decidesTrust = hasOwnResources && trustProject === undefined && !sandboxedRoot;
  const settingsManager = SettingsManager.create(cwd, agentDir, {
    projectTrusted: !sandboxedRoot && !decidesTrust && (trustProject ?? isTrusted(cwd, agentDir)),
  });
  setUpProcess(agentDir, settingsManager);
  // pi keeps the provider's cache warm by default, with paid requests that nobody is watching here.
  if (settingsManager.getGlobalSettings().cacheWarming === undefined)
    settingsManager.getCacheWarmingMode = () => "off";

  const { modelRuntime, settled } = await createModelRuntime(
    agentDir,
    AbortSignal.timeout(MODEL_DISCOVERY_MS),
  );
  const services = await createAgentSessionServices({
    cwd,
    agentDir,
    settingsManager,
    modelRuntime,
    resourceLoaderReloadOptions: decidesTrust
      ? { resolveProjectTrust: ({ extensionsResult }) => decideTrust(cwd, agentDir, extensionsResult, warn) }
      : undefined,
    resourceLoaderOptions: {
      packageCommandOutput: "capture",
      extensionFactories: [...internals.builtInExtensions, ...ownExtensions],
      ...(sandboxedRoot && { agentsFilesOverride: withoutLinksOutOf(sandboxedRoot) }),
      ...(sandbox && confinedResources(sandbox, ownExtensions)),
    },
  });
  await settled();
  keys.guard(services.modelRuntime);

  if (hasOwnResources && !settingsManager.isProjectTrusted())
    warn(
      `${cwd} ${sandboxedRoot ? "has been in a sandbox" : "is not trusted"}, so its own extensions, skills and settings were not loaded.`,
    );
  if (sandbox && namesExtensions(agentDir))
    warn("Your pi extensions were not loaded, since they would run outside the sandbox.");
  for (const { path, warning } of services.resourceLoader.getExtensions().warnings ?? [])
    warn(`The extension package ${path}: ${warning}`);
  for (const { message } of services.diagnostics) warn(message);
  const badSettings = new Set(
    settingsManager
      .drainErrors()
      .map(
        ({ scope, path, error }) => `${path ?? `The ${scope} settings`} could not be read: ${error.message}`,
      ),
  );
  for (const message of badSettings) warn(message);
  const badModels = services.modelRuntime.getError();
  const unreadable = [...badSettings, ...(badModels ? [badModels] : [])].map((message) => keys.hide(message));
  return { ...services, unreadable, badSettings: [...badSettings], keys };
}

/** Whether any extension has loaded besides pi's own and ours. */
export function hasUserExtensions({ resourceLoader }: AgentSessionServices): boolean {
  const isKnown = (path: string): boolean =>
    /^(builtin:|<inline:)/.test(path) || basename(path) === EXTENSION_NAME;
  return resourceLoader.getExtensions().extensions.some(({ path }) => !isKnown(path));
}

/** Why pi would not start. */
export function extensionFailures({ resourceLoader, diagnostics }: AgentSessionServices): string[] {
  return [
    ...resourceLoader
      .getExtensions()
      .errors.map(({ path, error }) => `The extension ${path} did not load: ${error}`),
    ...diagnostics.flatMap(({ type, message }) => (type === "error" ? message : [])),
  ];
}
