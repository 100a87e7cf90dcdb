import {
  type AgentSessionServices,
  createAgentSessionServices,
  createCodemodeExtension,
  createMcpExtension,
  createToolSearchExtension,
  type ExtensionFactory,
  hasTrustRequiringProjectResources,
  ProjectTrustStore,
  SettingsManager,
} from "@earendil-works/pi-coding-agent";

const MODEL_DISCOVERY_MS = 15_000;

/** As pi has been told, for this folder or for all. */
export function isTrusted(cwd: string, agentDir: string): boolean {
  const trustsAll = (): boolean =>
    SettingsManager.create(cwd, agentDir, { projectTrusted: false }).getDefaultProjectTrust() === "always";
  return new ProjectTrustStore(agentDir).get(cwd) ?? trustsAll();
}

/** Loads the user's settings, models, skills and extensions for a folder, as pi's own command does. */
export async function loadServices(
  cwd: string,
  agentDir: string,
  trustProject: boolean | undefined,
  warn: (message: string) => void,
  ownExtension: ExtensionFactory,
): Promise<AgentSessionServices> {
  const hasOwnResources = hasTrustRequiringProjectResources(cwd);
  const projectTrusted = trustProject ?? isTrusted(cwd, agentDir);
  if (hasOwnResources && !projectTrusted)
    warn(`${cwd} is not trusted, so its own extensions, skills and settings were not loaded.`);

  const settingsManager = SettingsManager.create(cwd, agentDir, { projectTrusted });
  // pi keeps the provider's cache warm by default, with paid requests that nobody is watching here.
  if (settingsManager.getGlobalSettings().cacheWarming === undefined)
    settingsManager.getCacheWarmingMode = () => "off";

  const builtIn = {
    codemode: createCodemodeExtension(),
    "tool-search": createToolSearchExtension(),
    mcp: createMcpExtension(),
  };
  const services = await createAgentSessionServices({
    cwd,
    agentDir,
    settingsManager,
    modelRuntimeSignal: AbortSignal.timeout(MODEL_DISCOVERY_MS),
    resourceLoaderOptions: {
      packageCommandOutput: "capture",
      extensionFactories: [
        ...Object.entries(builtIn).map(([name, factory]) => ({
          name,
          factory,
          replaceable: true,
          builtin: true,
        })),
        ownExtension,
      ],
    },
  });
  for (const { message } of services.diagnostics) warn(message);
  for (const { path, error } of services.resourceLoader.getExtensions().errors)
    warn(`The extension ${path} did not load: ${error}`);
  return services;
}
