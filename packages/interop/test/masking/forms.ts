// Reads a table of forms, and runs each through an export.
//
// A line is one form, under a heading that labels it `secret` or `harmless`. `⏎` is a line break and `␛` an escape
// character. `«kind»` is a made-up value, which is put in here so that no scanner takes the table for a leak.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { exportBranch } from "@offshoot/interop";
import { contentText } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";

/** A secret is found only if no piece of this length is left. */
const PIECE = 5;

export interface Outcome {
  secrets: number;
  harmless: number;
  missed: string[];
  falseAlarms: string[];
}

function madeUp(kind: string, seed: string): string {
  const bytes = createHash("sha512").update(seed).digest();
  const pick = (...choices: string[]): string => choices[bytes.readUInt8(0) % choices.length] ?? "";
  const hex = bytes.toString("hex");
  const mixed = bytes.toString("base64").replace(/\W/g, "").slice(0, 36);
  const value = {
    hex: hex.slice(0, 32),
    mixed,
    short: mixed.slice(0, 12),
    coloured: `${mixed.slice(0, 7)}\x1b[1;31m${mixed.slice(7, 20)}\x1b[0m${mixed.slice(20)}`,
    base64: bytes.subarray(0, 32).toString("base64"),
    uuid: hex.replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5"),
    digits: String(bytes.readUInt32LE(0)).padEnd(10, "7"),
    word: pick("kingfisher", "marmalade", "quincejelly", "bluewalrus"),
    password: pick("Plum#Tree42", "hunter22", "W1nter!sHere", "0rch4rd_gate", "Quince2031!"),
    phrase: pick("seven plums fell early", "walrus under the bridge"),
  }[kind];
  if (value === undefined) throw new Error(`No value of the kind ${kind}`);
  return value;
}

export async function tryForms(name: string, seed = ""): Promise<Outcome> {
  const outcome: Outcome = { secrets: 0, harmless: 0, missed: [], falseAlarms: [] };
  let label: string | undefined;
  for (const form of readFileSync(join(import.meta.dirname, name), "utf8").split(/\r?\n/)) {
    const heading = /^== (secret|harmless)/.exec(form)?.[1];
    label = heading ?? label;
    if (heading || !label || !form) continue;
    const kind = /«(\w+)»/.exec(form)?.[1];
    const value = kind ? madeUp(kind, form + seed) : "";
    const text = form.replaceAll("⏎", "\n").replaceAll("␛", "\x1b").replace(/«\w+»/g, value);
    const masked = await maskedText(text);
    if (label === "harmless") {
      outcome.harmless++;
      if (masked !== text) outcome.falseAlarms.push(form);
    } else {
      outcome.secrets++;
      const [secret, left] = [stripVTControlCharacters(value), stripVTControlCharacters(masked)];
      const pieces = Array.from({ length: secret.length - PIECE + 1 }, (_, at) =>
        secret.slice(at, at + PIECE),
      );
      if (!kind || pieces.some((piece) => left.includes(piece))) outcome.missed.push(form);
    }
  }
  return outcome;
}

/** What an export makes of a session that holds this prompt alone. */
export async function maskedText(content: string): Promise<string> {
  const session = SessionManager.inMemory("/projects/orchard");
  session.appendMessage({ role: "user", content, timestamp: 0 });
  const { text } = await exportBranch(session, { format: "jsonl" });
  return contentText(JSON.parse(text.split("\n")[1] ?? "").message.content);
}
