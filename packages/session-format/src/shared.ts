// What Offshoot's packages and apps all say and do alike. Not public: any release may change it.

export { ADVICE, POINT_ADVICE, pointAdvice, SET_UP_ADVICE, setUpAdvice } from "./advice.ts";
export type { AgentEvent } from "./agent-events.ts";
export { commandOf, patchOf, subjectOf } from "./call-subject.ts";
export { fenced, ticksFor } from "./code-fence.ts";
export { inForkOrder } from "./fork-order.ts";
export {
  counted,
  dollars,
  duration,
  recency,
  size,
  spent,
  spentOwnAndInherited,
  tokens,
} from "./quantities.ts";
export { decodeText } from "./reader/encoding.ts";
export { authorSchema } from "./schema/author.ts";
export type { CheckNote } from "./schema/check.ts";
export { OWN_ENTRIES, type OwnEntryType } from "./schema/own-entries.ts";
export { type ToolChoice, toolChoiceSchema, toolNameSchema } from "./schema/tools.ts";
export { DRIVER_API } from "./schema/turn-notes.ts";
export { type Phrase, parseQuery, patternOf, spaceOut, withoutAccents } from "./search-query.ts";
export { SHARED_FILES, SHARING_STAGES } from "./sharing-wording.ts";
export { clip, oneLine } from "./short-text.ts";
export { entriesIn } from "./tree/all-entries.ts";
export { driverAt, engineModelAt, lastBookmark, lastTurnNote } from "./tree/drivers.ts";
export { noSuchEntry } from "./tree/entry-source.ts";
export { chosenTools, toolsRecordedAt } from "./tree/tools.ts";
export { describeFaults, validate } from "./validate.ts";
