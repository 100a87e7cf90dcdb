/** A turn is credited only if it is `sure` or `likely`. `none` says that no recorded turn wrote a line. */
export type Confidence = "sure" | "likely" | "unsure" | "none";

/** All that can be said of a line, from the strongest to the weakest. Of several that apply, the last decides. */
export const REASONS = {
  written: ["sure", "The turn's checkpoints and its tool calls both show it."],
  reformatted: ["likely", "The turn wrote it, and it has been reformatted since."],
  command: ["likely", "It appeared while the turn ran commands, and no tool call spells it out."],
  matched: ["likely", "It matches what the turn wrote in another folder, file or git branch."],
  slight: ["likely", "It matches the little that the turn wrote in another folder, file or git branch."],
  "tool-calls": ["likely", "The turn has no checkpoints, so this goes by its tool calls alone."],
  "not-in-calls": ["unsure", "It appeared during the turn, but no tool call accounts for it."],
  "brought-in": ["unsure", "It appeared while the turn ran a command that can bring in others' work."],
  "put-back": [
    "unsure",
    "The turn wrote again what someone else had written, and an earlier turn had removed.",
  ],
  overlap: ["unsure", "Two sessions were at work in the folder, and neither's tool calls spell it out."],
  fragment: ["unsure", "A turn wrote the same elsewhere, but too little shows that it came from there."],
  rivals: ["unsure", "It fits more than one origin."],
  common: ["unsure", "It is too much like other lines to trace."],
  unreadable: ["unsure", "An earlier version of the file cannot be read."],
  outside: ["none", "No recorded turn wrote it."],
  pulled: ["none", "It came with commits that a turn pulled in."],
  earlier: ["none", "It was committed before any turn wrote the same."],
} as const satisfies Record<string, readonly [Confidence, string]>;

export type Reason = keyof typeof REASONS;

const ORDER = Object.keys(REASONS);

export function weakest(reasons: readonly Reason[]): Reason {
  return reasons.reduce((a, b) => (ORDER.indexOf(b) > ORDER.indexOf(a) ? b : a), "written");
}

export const confidenceOf = (reason: Reason): Confidence => REASONS[reason][0];

/** Whether a line with this reason is credited to its turn. */
export const credits = (reason: Reason): boolean => ["sure", "likely"].includes(confidenceOf(reason));
