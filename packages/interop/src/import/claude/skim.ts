// Most of a transcript's bytes are tool output, which Claude Code stores twice: in the message, and as `toolUseResult`.
// The first reading needs neither copy, and the second needs only the message's. These spare the work on the rest.
import { bestEffort } from "@offshoot/disk";
import { isObject } from "../fields.ts";
import { type ParsedLine, parseLine, parseObject } from "../records.ts";

const COPY_KEY = '"toolUseResult":';
const COPY_START = Buffer.from(`,${COPY_KEY}`);
/** A shorter line is parsed sooner than it is skimmed. */
const LEAST_SKIMMED_BYTES = 2048;
const NOT_ASCII = /[\x80-\uffff]/;

/** For the first reading. A long result comes without its output, and with a gap over the second copy. */
export function skimLine(bytes: Buffer): ParsedLine | undefined {
  const start = bytes.length < LEAST_SKIMMED_BYTES ? -1 : bytes.indexOf(COPY_START);
  // A record that is nested too deeply cannot be stringified.
  return (start >= 0 && bestEffort(() => skimResult(bytes, start))) || parseLine(bytes);
}

/** Undefined where it would not give what plain parsing does. */
function skimResult(bytes: Buffer, start: number): ParsedLine | undefined {
  // As Latin-1 it parses in half the time, its ASCII reads the same, and places in it are places in the bytes.
  const text = bytes.toString("latin1");
  const fields = parseObject(text);
  // The copy in a sub-agent's result has that agent's id, which the second reading needs.
  if (fields?.toolUseResult === undefined || "agentId" in Object(fields.toolUseResult)) return undefined;
  const { message } = fields;
  for (const block of isObject(message) && Array.isArray(message.content) ? message.content : [])
    if (isObject(block)) block.content = undefined;
  fields.toolUseResult = 0;
  const rest = JSON.stringify(fields);
  if (NOT_ASCII.test(rest)) return undefined;
  // There is a gap only if the line ends just as it would be written again. One that begins at a namesake
  // deeper in the line leaves brackets open, and the line is then read whole.
  const at = rest.indexOf(COPY_KEY);
  const after = rest.slice(at + `${COPY_KEY}0`.length);
  const isSame = !after.includes(COPY_KEY) && text.endsWith(after);
  return { fields, gap: isSame ? { start, end: text.length - after.length } : undefined };
}
