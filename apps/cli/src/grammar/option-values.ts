import type { Selection } from "@offshoot/session-format";
import { InvalidArgumentError } from "commander";

/** For an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

export function parseSeconds(text: string): number {
  if (!/^\d{0,4}\.?\d{1,3}$/.test(text))
    throw new InvalidArgumentError("It must be a number of seconds, such as 0.5.");
  return Number(text);
}

export function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("It must be a number from 0 to 65535.");
  return Number(text);
}

export function parseSelection(text: string, earlier: Selection[] = []): Selection[] {
  const [, path, from, to = from] = /^(.+):([1-9]\d{0,8})(?:-(\d{1,9}))?$/.exec(text) ?? [];
  if (!path || Number(to) < Number(from))
    throw new InvalidArgumentError("It must be a file and lines, such as src/app.ts:10-24.");
  return [...earlier, { path, startLine: Number(from), endLine: Number(to) }];
}

/** In seconds. */
export function parseDuration(text: string): number {
  const [, amount, unit = "s"] = /^(\d*\.?\d+)(s|m|h)?$/.exec(text) ?? [];
  if (!Number(amount))
    throw new InvalidArgumentError("It must be a time above 0, such as 90, 45s, 10m or 2h.");
  return Number(amount) * 60 ** "smh".indexOf(unit);
}

export function parseSize(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number above 0.");
}

export function parseDollars(text: string): number {
  const amount = Number(/^\$?(\d*\.?\d+)$/.exec(text)?.[1]);
  if (!amount) throw new InvalidArgumentError("It must be an amount of dollars above 0, such as 2.50.");
  return amount;
}
