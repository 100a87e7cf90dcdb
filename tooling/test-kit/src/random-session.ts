import * as fc from "fast-check";
import {
  assistant,
  compaction,
  type Entry,
  entry,
  idOf,
  type Json,
  label,
  timeOf,
  toolResult,
  USAGE,
  user,
} from "./builders.ts";

interface Choice {
  number: number;
  text: string;
  /** Some entry on the path to this one; this one if the path is empty. */
  ancestor: number;
  /** Some earlier entry, on any branch. */
  earlier: number;
  flag: boolean;
}

const PROMPT = ({ text, flag }: Choice): Json & { type: string } =>
  user(text, ...(flag ? [{ type: "image", data: "AAAA", mimeType: "image/png" }] : []));
const REPLY = ({ text, number, flag }: Choice): Json & { type: string } =>
  assistant(text, flag ? [`c${number}`, `d${number}`] : [], { model: `model-${number % 3}` });

const MAKERS: ((choice: Choice) => Json & { type: string })[] = [
  PROMPT,
  PROMPT,
  PROMPT,
  REPLY,
  REPLY,
  REPLY,
  ({ text, number, flag, ancestor }) => toolResult(text, `c${flag ? number - 1 : ancestor}`),
  ({ text, number }) => assistant(text, [`c${number}`], { stopReason: "aborted" }),
  ({ text }) => ({ type: "message", message: { role: "system", content: text, timestamp: 1 } }),
  ({ text }) => ({
    type: "message",
    message: { role: "bashExecution", command: text, output: "", timestamp: 1 },
  }),
  ({ text }) => ({ type: "model_change", provider: "other", modelId: text }),
  ({ flag }) => ({ type: "thinking_level_change", thinkingLevel: flag ? "high" : "low" }),
  ({ ancestor, flag }) => ({
    ...compaction(ancestor),
    ...(flag && { systemMessage: { role: "system", content: "all", timestamp: 1 } }),
  }),
  ({ ancestor, text, flag }) => ({
    type: "context_edit",
    targetId: idOf(ancestor),
    replacement: flag ? null : { content: text },
  }),
  ({ earlier, text }) => ({ type: "branch_summary", fromId: idOf(earlier), summary: text, usage: USAGE }),
  ({ earlier, number, flag }) => label(earlier, flag ? undefined : `label-${number}`),
  ({ earlier, number }) => label(earlier, `label-${number}`),
  ({ earlier, number }) => ({
    type: "custom",
    customType: "offshoot.selections",
    data: {
      version: 1,
      targetId: idOf(earlier),
      selections: [{ path: "a.ts", startLine: 1, endLine: number }],
    },
  }),
  ({ text }) => ({ type: "custom_message", customType: "note", content: text, display: true }),
  ({ earlier }) => ({
    type: "custom",
    customType: "task",
    data: { type: "message", id: idOf(earlier), parentId: null },
  }),
  ({ text }) => ({ type: "session_info", name: text }),
  () => ({ type: "git_state", git: { branch: "old" } }),
  ({ text }) => ({ type: "from_the_future", payload: [text, { deep: null }] }),
];

const step = fc.record({
  maker: fc.nat(MAKERS.length - 1),
  /** Mostly a child of the last entry; sometimes of any, or a new root. */
  branchFrom: fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: fc.nat() }),
  pick: fc.nat(),
  flag: fc.boolean(),
  /** Clocks are not to be trusted, so times are in no order. */
  seconds: fc.nat(1000),
  text: fc.oneof(
    fc.string({ unit: "binary", maxLength: 8 }),
    fc.constantFrom('"},{"id":"x', "\\", "a\u2028b", ""),
  ),
});

/** The entries of a healthy session with any shape, and every kind of entry. */
export const randomEntries: fc.Arbitrary<Entry[]> = fc
  .array(step, { minLength: 1, maxLength: 40, size: "max" })
  .map((steps) => {
    const paths: number[][] = [[]];
    return steps.map(({ maker, branchFrom, pick, flag, seconds, text }, index) => {
      const number = index + 1;
      const parent = branchFrom === undefined ? index : branchFrom % number;
      const path = paths[parent] ?? [];
      paths.push([...path, number]);
      const choice = {
        number,
        text,
        flag,
        ancestor: path[pick % path.length] ?? number,
        earlier: 1 + (pick % Math.max(1, index)),
      };
      return { ...entry(number, parent, (MAKERS[maker] ?? PROMPT)(choice)), timestamp: timeOf(seconds) };
    });
  });

/** A random session with a point in it and a cursor. */
export const randomCut: fc.Arbitrary<{
  entries: Entry[];
  entryId: string;
  cursor: string;
  position: "before" | "at" | "after";
}> = fc
  .tuple(
    randomEntries,
    fc.nat(),
    fc.nat(),
    fc.constantFrom("before" as const, "at" as const, "after" as const),
  )
  .map(([entries, target, cursor, position]) => ({
    entries,
    entryId: idOf(1 + (target % entries.length)),
    cursor: idOf(1 + (cursor % entries.length)),
    position,
  }));
