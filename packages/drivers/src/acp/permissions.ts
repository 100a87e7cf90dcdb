// An agent's request for permission as our question, and our answer as one of its options.
import type { PermissionOption, ToolKind } from "@agentclientprotocol/sdk/unstable";
import type { PermissionAnswer, PermissionRequest } from "@offshoot/runtime";
import type { Call } from "./call.ts";

const ACTIONS: Record<ToolKind, string> = {
  read: "read a file",
  edit: "change files",
  delete: "delete files",
  move: "move files",
  search: "search",
  execute: "run a command",
  think: "use a tool",
  fetch: "fetch a page",
  switch_mode: "change its mode",
  other: "use a tool",
};

export function requestOf(call: Call, options: readonly PermissionOption[]): PermissionRequest {
  const { known, command, patch, input, text } = call;
  const subject = command ?? known.title ?? known.name;
  const args = Object.entries(input).flatMap(([name, value]) =>
    value === subject ? [] : `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  const paths = known.locations?.map(({ path }) => path) ?? [];
  const always = optionOf("allow_always", options);
  const lines = [
    subject,
    ...(patch ? [patch] : args.length > 0 ? args : paths),
    !Object.values(input).includes(text) && text,
    // How much such a yes covers, and for how long, is up to the agent.
    always && `To stop asking is to answer: ${always.name}`,
  ];
  return {
    action: ACTIONS[known.kind ?? "other"],
    detail: lines.filter(Boolean).join("\n"),
    canRemember: always !== undefined,
  };
}

/** An option that the agent remembers is picked only if the user has asked for that. Undefined if none fits. */
export function optionFor(
  answer: PermissionAnswer,
  options: readonly PermissionOption[],
): PermissionOption | undefined {
  const yes = answer.allowed ? optionOf(answer.remember ? "allow_always" : "allow_once", options) : undefined;
  return yes ?? optionOf("reject_once", options);
}

function optionOf(
  kind: PermissionOption["kind"],
  options: readonly PermissionOption[],
): PermissionOption | undefined {
  return options.find((option) => option.kind === kind);
}
