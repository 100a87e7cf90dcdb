import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Capabilities } from "@offshoot/runtime";
import { describeModel } from "./models.ts";

/** A session's models and commands, with the fields that pi's own protocol gives. */
export function capabilitiesOf(session: AgentSession): Capabilities {
  const { modelRuntime, scopedModels, extensionRunner, promptTemplates, resourceLoader } = session;
  const active = session.getActiveToolNames();
  const command = (
    source: Capabilities["commands"][number]["source"],
    name: string,
    { description, sourceInfo }: Pick<Capabilities["commands"][number], "description" | "sourceInfo">,
  ): Capabilities["commands"][number] => ({ name, description, source, sourceInfo });
  return {
    models: modelRuntime.getAvailableSnapshot().map(describeModel),
    enabledModels: scopedModels.map(({ model, thinkingLevel }) => ({
      provider: model.provider,
      modelId: model.id,
      thinkingLevel,
    })),
    tools: session
      .getAllTools()
      .map(({ name, description }) => ({ name, description, active: active.includes(name) })),
    commands: [
      ...extensionRunner
        .getRegisteredCommands()
        .map((each) => command("extension", each.invocationName, each)),
      ...promptTemplates.map((each) => command("prompt", each.name, each)),
      ...resourceLoader.getSkills().skills.map((each) => command("skill", `skill:${each.name}`, each)),
    ],
  };
}

/** Whether an extension will take this prompt as its command. */
export function isCommand({ extensionRunner }: AgentSession, text: string): boolean {
  const name = /^\/([^ ]*)/.exec(text)?.[1];
  return name !== undefined && extensionRunner.getCommand(name) !== undefined;
}
