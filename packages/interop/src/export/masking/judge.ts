// Whether the value beside a name is a secret.

import type { NameClass } from "./names.ts";
import {
  isAnotherName,
  isCode,
  isGenerated,
  isLocation,
  isOrdinaryWord,
  isPasswordLike,
  isStandIn,
} from "./values.ts";

/** A longer value is judged by its start, which keeps the work for each name small. */
export const JUDGED_LENGTH = 160;

/**
 * How firmly the text ties a value to its name.
 *
 * - `literal`: it is data, as in quotes, after a flag or in a URL. Any word counts.
 * - `word`: it is data or a variable, as in `password: abc`. A word counts unless it looks like a variable.
 * - `loose`: it may be the next word of a sentence, so it must look like a password.
 * - `near`: it only stands close by, so it must be long and random.
 */
export type Tie = "literal" | "word" | "loose" | "near";

export interface NamedValue {
  name: string;
  nameClass: NameClass;
  value: string;
  isQuoted: boolean;
  tie: Tie;
}

export function isSecret({ name, nameClass, value: whole, isQuoted, tie }: NamedValue): boolean {
  const value = whole.slice(0, JUDGED_LENGTH);
  if (value.length < 4 || isStandIn(value) || isLocation(value) || isAnotherName(value, name)) return false;
  const shortest = tie === "near" || nameClass === "possible" ? 16 : 10;
  if (isGenerated(value, shortest) && !(isCode(value) && value.length < 24 && !isQuoted)) return true;
  if (tie === "near" || nameClass === "possible") return false;
  if (isOrdinaryWord(value) || (!isQuoted && isCode(value))) return false;
  if (nameClass === "token")
    return tie === "literal" && /^[^()[\]|\\]{8,}$/.test(value) && isPasswordLike(value);
  if (tie === "loose") return (nameClass === "password" || isQuoted) && isPasswordLike(value);
  // A bare `pass` with a number is a count of tests.
  if (/^\d+$/.test(value)) return value.length >= 8 || (nameClass === "password" && name !== "pass");
  if (/\s/.test(value)) return !isSentence(value);
  if (tie === "literal") return !/^[-),;:+]/.test(value) || isPasswordLike(value);
  return isPasswordLike(value) || /^[a-z][a-z-]{4,}$/.test(value);
}

/** A label or a message, as against a passphrase. */
function isSentence(value: string): boolean {
  return /^[^a-z\d]|[\s:.?…]$|[(){}=]|\b(password|passphrase|secret|token|key|is|must|required)\b/.test(
    value,
  );
}
