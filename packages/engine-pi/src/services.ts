import {
  type AgentSessionServices,
  createAgentSessionServices,
  createCodemodeExtension,
  createMcpExtension,
  createToolSearchExtension,
  hasTrustRequiringProjectResources,
  ProjectTrustStore,
  SettingsManager,
} from "@earendil-works/pi-coding-agent";

const MODEL_DISCOVERY_MS = 15_000;

/** Loads the user's settings, models, skills and extensions for a folder, as pi's own command does. */
export async function loadServices(
  cwd: string,
  agentDir: string,
  trustProject: boolean | undefined,
  warn: (message: string) => void,
): Promise<AgentSessionServices> {
  const hasOwnResources = hasTrustRequiringProjectResources(cwd);
  const trustsAll = (): boolean =>
    SettingsManager.create(cwd, agentDir, { projectTrusted: false }).getDefaultProjectTrust() === "always";
  const projectTrusted = trustProject ?? new ProjectTrustStore(agentDir).get(cwd) ?? trustsAll();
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
      extensionFactories: Object.entries(builtIn).map(([name, factory]) => ({
        name,
        factory,
        replaceable: true,
        builtin: true,
      })),
    },
  });
  for (const { message } of services.diagnostics) warn(message);
  for (const { path, error } of services.resourceLoader.getExtensions().errors)
    warn(`The extension ${path} did not load: ${error}`);
  return services;
}
