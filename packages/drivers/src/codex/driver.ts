import type { Completion, Conversation, DriverSession, ModelInfo } from "@offshoot/runtime";
import type { AgentSession } from "../agent-session.ts";
import { answerOnce, type CompletionRequest, NOBODY } from "../complete.ts";
import type { VersionedProgram } from "../version.ts";
import { CodexConnection } from "./connection.ts";
import { CodexConversation } from "./conversation.ts";
import { threadLimits } from "./limits.ts";
import { type CodexModel, threadSchema } from "./messages.ts";

export async function open(
  program: VersionedProgram,
  { id: sessionId, cwd, env, permit, ask, lastChoice, isReadOnly, signal }: DriverSession,
  preparing: Promise<AgentSession>,
): Promise<Conversation> {
  const connection = await CodexConnection.start(program, { cwd, env, sessionId, signal });
  const given = await connection.process.starting(preparing);
  const limits = await connection.process.starting(threadLimits(connection, cwd, isReadOnly));
  const opening =
    given.origin === "empty"
      ? connection.request("thread/start", { cwd, ...(isReadOnly && limits) })
      : connection.request("thread/resume", { threadId: given.id, cwd, ...limits, excludeTurns: true });
  const { thread, model } = await connection.process.starting(opening.then(threadSchema.parse));
  const native = given.origin === "empty" ? given.replacedBy(thread.id, thread.path ?? "") : given;
  return new CodexConversation(connection, { threadId: thread.id, native, model, lastChoice, permit, ask });
}

export async function listModels(program: VersionedProgram, cwd: string): Promise<ModelInfo[]> {
  const connection = await CodexConnection.start(program, { cwd });
  const models = await connection.models().finally(() => connection.process.close());
  const { model: configured } = connection.config;
  const usual = models.find(({ model, isDefault }) => (configured ? model === configured : isDefault));
  return [
    infoOf("default", `Default (${usual?.displayName ?? configured ?? "Codex's own"})`, usual),
    ...models.map((each) => infoOf(each.model, each.displayName, each)),
  ];
}

export async function complete(
  program: VersionedProgram,
  { instructions, text, cwd, model: wanted, signal }: CompletionRequest,
): Promise<Completion> {
  const connection = await CodexConnection.start(program, { cwd });
  // Codex cannot be without its tools, so they may only read, and all that it asks for is refused.
  const request = {
    cwd,
    model: wanted,
    ephemeral: true,
    sandbox: "read-only",
    developerInstructions: `${instructions} Use no tools.`,
  };
  const { thread, model } = await connection.process.starting(
    connection.request("thread/start", request).then(threadSchema.parse),
  );
  return answerOnce(
    new CodexConversation(connection, { ...NOBODY, threadId: thread.id, model, lastChoice: {} }),
    text,
    signal,
  );
}

function infoOf(modelId: string, name: string, listed: CodexModel | undefined): ModelInfo {
  const levels = listed?.supportedReasoningEfforts.map(({ reasoningEffort }) => reasoningEffort) ?? [];
  return {
    provider: "codex",
    modelId,
    name,
    input: listed?.inputModalities ?? ["text", "image"],
    thinkingLevels: ["default", ...levels],
  };
}
