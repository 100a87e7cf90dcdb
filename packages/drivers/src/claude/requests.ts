// What Claude Code asks of the user: a permission, or the answers to its model's questions.
import type { DriverSession } from "@offshoot/runtime";
import * as z from "zod";
import { askChoice } from "../ask-choices.ts";

const toolRequestSchema = z.object({
  subtype: z.literal("can_use_tool"),
  tool_name: z.string(),
  input: z.record(z.string(), z.unknown()),
  decision_reason: z.string().optional().catch(undefined),
  permission_suggestions: z.array(z.looseObject({ type: z.string() })).catch([]),
});

const questionsSchema = z.array(
  z.object({
    question: z.string(),
    options: z.array(z.object({ label: z.string(), description: z.string().optional() })).optional(),
  }),
);

/** What each tool is asking to do, and the argument that says most. */
const ACTIONS: Partial<Record<string, [action: string, subject: string]>> = {
  Bash: ["run a command", "command"],
  PowerShell: ["run a command", "command"],
  Read: ["read a file", "file_path"],
  Edit: ["edit a file", "file_path"],
  Write: ["write a file", "file_path"],
  WebFetch: ["fetch a page", "url"],
  WebSearch: ["search the web", "query"],
  ExitPlanMode: ["carry out its plan", "plan"],
};

/** The arguments that are a file's text, shown as in a diff. */
const SIGNS: Partial<Record<string, string>> = { old_string: "- ", new_string: "+ ", content: "+ " };

export async function answerRequest(
  given: unknown,
  { permit, ask }: Pick<DriverSession, "permit" | "ask">,
  signal: AbortSignal,
): Promise<object> {
  if (Object(given).subtype === "elicitation") return { action: "decline" };
  const {
    tool_name: tool,
    input,
    decision_reason: why,
    permission_suggestions: suggestions,
  } = toolRequestSchema.parse(given);
  if (tool === "AskUserQuestion") return answerQuestions(input, ask, signal);

  const [action, subject] = ACTIONS[tool] ?? [`use ${tool}`, ""];
  const { [subject]: main, ...rest } = input;
  const lines = Object.entries(rest).flatMap(([name, value]) => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    const sign = subject === "file_path" ? SIGNS[name] : undefined;
    if (sign) return text.replace(/^/gm, sign);
    return value === false ? [] : `${name}: ${text}`;
  });
  // Kept for this run of the agent only. Offshoot never writes the user's permission rules.
  const rules = suggestions.filter(
    ({ type }) => type === "addRules" || (type === "setMode" && subject === "file_path"),
  );
  const detail = [main, ...lines, why].filter(Boolean).join("\n");
  const answer = await permit({ action, detail, canRemember: rules.length > 0 }, signal);
  if (!answer.allowed) return { behavior: "deny", message: answer.reason };
  const updatedPermissions = answer.remember
    ? rules.map((rule) => ({ ...rule, destination: "session" }))
    : undefined;
  return { behavior: "allow", updatedInput: input, updatedPermissions };
}

async function answerQuestions(
  input: Record<string, unknown>,
  ask: DriverSession["ask"],
  signal: AbortSignal,
): Promise<object> {
  const answers: Record<string, string> = {};
  for (const choice of questionsSchema.parse(input.questions)) {
    const answer = await askChoice(ask, choice, signal);
    if (answer === undefined) return { behavior: "deny", message: "Nobody answered. Use your own judgment." };
    answers[choice.question] = answer;
  }
  return { behavior: "allow", updatedInput: { ...input, answers } };
}
