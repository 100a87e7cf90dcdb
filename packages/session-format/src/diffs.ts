// Changes to files, as lines to show. Apart from `shared`, so that only what shows them loads the diff library. Not public.

export { diffOfCall } from "./diffs/call-diff.ts";
export { compareTexts, type DiffLine, diffLineText, parseUnifiedDiff } from "./diffs/diff-lines.ts";
