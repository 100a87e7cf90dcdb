// What Codex asks of the user: a permission, or the answers to its model's questions.
import type { DriverSession } from "@offshoot/runtime";
import * as z from "zod";
import { askChoice } from "../ask-choices.ts";
import { patchOf } from "./calls.ts";
import type { FileChange } from "./messages.ts";

const text = z.string().nullish();

const requestSchema = z.discriminatedUnion("method", [
  z.object({
    method: z.literal("item/commandExecution/requestApproval"),
    command: text,
    cwd: text,
    reason: text,
    networkApprovalContext: z.object({ host: z.string() }).nullish(),
    availableDecisions: z.array(z.unknown()).nullish(),
  }),
  z.object({
    method: z.literal("item/fileChange/requestApproval"),
    itemId: z.string(),
    reason: text,
    grantRoot: text,
  }),
  z.object({ method: z.literal("item/permissions/requestApproval"), permissions: z.unknown(), reason: text }),
  z.object({
    method: z.literal("mcpServer/elicitation/request"),
    serverName: z.string(),
    message: z.string(),
    requestedSchema: z
      .object({ properties: z.record(z.string(), z.unknown()).default({}) })
      .nullish()
      .catch(undefined),
  }),
  z.object({
    method: z.literal("item/tool/requestUserInput"),
    questions: z.array(
      z.object({
        id: z.string(),
        question: z.string(),
        options: z.array(z.object({ label: z.string(), description: z.string().optional() })).nullish(),
      }),
    ),
  }),
]);

export interface Asking extends Pick<DriverSession, "permit" | "ask"> {
  /** A request to change files names only its item. */
  changesOf(itemId: string): FileChange[];
  signal: AbortSignal;
}

/** Throws for a request of any other kind. */
export async function answerRequest(
  method: string,
  params: unknown,
  { permit, ask, changesOf, signal }: Asking,
): Promise<object> {
  const request = requestSchema.parse({ ...Object(params), method });
  const decide = async (action: string, lines: unknown[], canRemember = false): Promise<string> => {
    const answer = await permit({ action, detail: lines.filter(Boolean).join("\n"), canRemember }, signal);
    if (!answer.allowed) return "decline";
    return answer.remember ? "acceptForSession" : "accept";
  };
  switch (request.method) {
    case "item/commandExecution/requestApproval": {
      const {
        command,
        cwd,
        reason,
        networkApprovalContext: network,
        availableDecisions: decisions,
      } = request;
      const canRemember = decisions?.includes("acceptForSession") ?? true;
      const action = network ? `reach ${network.host}` : "run a command";
      return { decision: await decide(action, [command, cwd && `in ${cwd}`, reason], canRemember) };
    }
    case "item/fileChange/requestApproval": {
      const changes = changesOf(request.itemId);
      const root = request.grantRoot && `It may then write anywhere in ${request.grantRoot}.`;
      const lines = [changes.map(({ path }) => path).join(", "), request.reason, root, patchOf(changes)];
      return { decision: await decide("change files", lines, true) };
    }
    case "item/permissions/requestApproval": {
      const decision = await decide(
        "have more access",
        [JSON.stringify(request.permissions), request.reason],
        true,
      );
      const scope = decision === "acceptForSession" ? "session" : "turn";
      return { permissions: decision === "decline" ? {} : request.permissions, scope };
    }
    case "mcpServer/elicitation/request": {
      // A form with no fields is how Codex asks whether a server's tool may run. We cannot show any other.
      const isYesOrNo =
        request.requestedSchema && Object.keys(request.requestedSchema.properties).length === 0;
      const action = isYesOrNo ? await decide(`use ${request.serverName}`, [request.message]) : "decline";
      return { action, content: action === "accept" ? {} : null };
    }
    case "item/tool/requestUserInput": {
      const answers: Record<string, { answers: string[] }> = {};
      for (const choice of request.questions) {
        const answer = await askChoice(ask, choice, signal);
        if (answer === undefined) break;
        answers[choice.id] = { answers: [answer] };
      }
      return { answers };
    }
  }
}
