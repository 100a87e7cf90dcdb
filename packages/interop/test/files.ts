import { homedir } from "node:os";
import { join } from "node:path";
import { importSessions } from "@offshoot/interop";
import { contentText, isVisible } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";
import { jsonl, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";

export const source = (records, name = "source.jsonl") =>
  writeFile(join(homedir(), "sources", name), Array.isArray(records) ? jsonl(records) : records);

/** Imports some records, which must give a healthy session. */
export async function imported(records, name?) {
  const { imported, warnings, failed } = await importSessions([source(records, name)]);
  expect(failed).toEqual([]);
  const session = SessionManager.open(imported[0].file);
  expect(session.getDiagnostics()).toEqual([]);
  return {
    ...imported[0],
    session,
    all: imported,
    found: warnings.map(({ code, count }) => `${count} ${code}`),
  };
}

/** Each message as its text, with a reply's calls in brackets. */
export function words(messages) {
  return messages
    .map(({ role, content, summary }) => {
      const calls =
        role === "assistant" ? content.flatMap((block) => (block.type === "toolCall" ? block.id : [])) : [];
      return (summary ?? contentText(content)).replaceAll("\n", "+") + (calls.length > 0 ? `[${calls}]` : "");
    })
    .join(" ");
}

export const contextOf = (session) => words(session.buildSessionContext().messages);

/** What is said on each branch, compacted or not. */
export function branchesOf({ tree }) {
  const said = (leaf) => tree.entries(tree.path(leaf).filter((id) => isVisible(tree.kindOf(id))));
  return tree
    .leaves()
    .map((leaf) => words(said(leaf).map((entry) => entry.message ?? entry)))
    .sort();
}

/** The prompts on the active branch. */
export const promptsOf = (session) =>
  session
    .getBranch()
    .flatMap(({ message }) => (message?.role === "user" ? contentText(message.content) : []));
