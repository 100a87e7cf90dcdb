import type { Completion, Conversation, DriverSession, ModelChoice, ModelInfo } from "@offshoot/runtime";
import type { AgentSession } from "../agent-session.ts";
import { answerOnce, type CompletionRequest, NOBODY } from "../complete.ts";
import type { VersionedProgram } from "../version.ts";
import { ClaudeConnection } from "./connection.ts";
import { ClaudeConversation } from "./conversation.ts";

/** For a start that is no turn of the user's: nothing is kept, and none of the project's hooks or servers runs. */
const ASIDE = [
  "--no-session-persistence",
  "--setting-sources",
  "user",
  "--strict-mcp-config",
  "--settings",
  '{"disableAllHooks":true}',
];

/** No tool that writes or runs anything, and none from an MCP server. */
const READ_ONLY = ["--tools=Read,Grep,Glob", "--strict-mcp-config"];

export async function open(
  program: VersionedProgram,
  { id: sessionId, cwd, env, permit, ask, lastChoice, isReadOnly, signal }: DriverSession,
  opening: Promise<AgentSession>,
): Promise<Conversation> {
  const native = await opening;
  // A thinking level is set later, since one from the command line could not be taken back.
  const choice = { model: lastChoice.model };
  const args = [
    native.origin === "empty" ? "--session-id" : "--resume",
    native.id,
    ...modelArguments(choice),
    ...(isReadOnly ? READ_ONLY : []),
  ];
  const connection = await ClaudeConnection.start(program, { args, cwd, env, sessionId, signal });
  const conversation = new ClaudeConversation(connection, { native, choice, permit, ask });
  if (native.origin === "resumed") await connection.process.starting(conversation.discountEarlierTurns());
  return conversation;
}

export async function listModels(program: VersionedProgram, cwd: string): Promise<ModelInfo[]> {
  const { process, greeting } = await ClaudeConnection.start(program, { args: ASIDE, cwd });
  await process.close();
  return greeting.models.map(({ value, displayName, supportedEffortLevels }) => ({
    provider: "claude",
    modelId: value,
    name: displayName,
    input: ["text", "image"],
    thinkingLevels: ["default", ...supportedEffortLevels],
  }));
}

export async function complete(
  program: VersionedProgram,
  { instructions, text, cwd, model, signal }: CompletionRequest,
): Promise<Completion> {
  const args = [...ASIDE, "--tools", "", "--disable-slash-commands", ...modelArguments({ model })];
  const connection = await ClaudeConnection.start(program, { args, cwd });
  const conversation = new ClaudeConversation(connection, { ...NOBODY, choice: { model } });
  return answerOnce(conversation, `${instructions}\n\n${text}`, signal);
}

/** As one word, since a stored name may begin with a dash. */
function modelArguments({ model }: ModelChoice): string[] {
  return model === undefined ? [] : [`--model=${model}`];
}
