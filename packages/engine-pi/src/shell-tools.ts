import {
  type AgentSessionServices,
  type BashOperations,
  type BashSpawnHook,
  createBashToolDefinition,
  createPowerShellToolDefinition,
  type ToolDefinition,
} from "@earendil-works/pi-coding-agent";

/** A way to run commands, with more variables. */
export type Shell = (variables: Record<string, string>) => BashOperations;

/** pi's shell tools, with more variables. Many agents share this process, so they cannot be set on it. */
export function shellToolsWith(
  variables: Record<string, string>,
  { cwd, settingsManager, resourceLoader }: AgentSessionServices,
): ToolDefinition[] {
  const spawnHook: BashSpawnHook = (context) => ({ ...context, env: { ...context.env, ...variables } });
  const tools = [
    createBashToolDefinition(cwd, {
      commandPrefix: settingsManager.getShellCommandPrefix(),
      shellPath: settingsManager.getShellPath(),
      spawnHook,
    }),
    createPowerShellToolDefinition(cwd, { spawnHook }),
  ] as ToolDefinition[];
  const { extensions } = resourceLoader.getExtensions();
  return (
    tools
      // An extension's own shell may be the one that guards the user's files.
      .filter(({ name }) => !extensions.some((extension) => extension.tools.has(name)))
      // The user's settings still say which tools are on.
      .map((tool) => ({ ...tool, defaultActive: false }))
  );
}
