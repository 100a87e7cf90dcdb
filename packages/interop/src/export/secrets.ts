import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { bestEffort } from "@offshoot/disk";
import { ASSIGNMENT, ENV_LINE, isLiteral, RULES, SENSITIVE_NAME, SETTING } from "./rules.ts";

const ENV_VALUE = ".env value";
const NAMED_SECRET = "secret by its name";
const LARGEST_ENV_FILE = 1024 * 1024;
/** Ours do better for these, or they read the disk; and a comment must not switch the masking off. */
const UNUSED_RULES = /basicauth|database-connection-string|privatekey|gcp|filter-comments/;

export interface Found {
  kind: string;
  start: number;
  end: number;
}

/** @param isEnv Whether the text may be a `.env` file, in which every value counts. */
export function findSecrets(text: string, isEnv: boolean): Found[] {
  const found: Found[] = [];
  const each = (pattern: RegExp, kindOf: (value: string, name: string) => string | false): void => {
    for (const { groups = {}, indices } of text.matchAll(pattern)) {
      const [start, end] = Object.entries(indices?.groups ?? {}).find(
        ([group, range]) => range && group !== "name",
      )?.[1] ?? [0, 0];
      const kind = kindOf(text.slice(start, end), groups.name ?? "");
      if (kind) found.push({ kind, start, end });
    }
  };
  for (const { kind, pattern, accepts } of RULES)
    each(pattern, (value) => (accepts?.(value) ?? true) && kind);
  if (isEnv) each(ENV_LINE, (value) => !value.startsWith("[masked") && ENV_VALUE);
  if (!SENSITIVE_NAME.test(text) && !/(key|pass|auth|dsn|salt)\W/i.test(text)) return found;
  each(
    ASSIGNMENT,
    (value, name) =>
      isNamedSecret(name, value) &&
      (name === name.toUpperCase() ? ENV_VALUE : looksRandom(value) && NAMED_SECRET),
  );
  each(SETTING, (value, name) => isNamedSecret(name, value) && NAMED_SECRET);
  return found;
}

export function isNamedSecret(name: string, value: string): boolean {
  return SENSITIVE_NAME.test(name) && isLiteral(value) && !/^\d{1,7}$/.test(value);
}

/** Whether a value is so unlike a word that it can be masked wherever else it turns up. */
export function looksRandom(value: string): boolean {
  return (
    value.length >= 8 &&
    value.length <= 4000 &&
    !/^(\/|~|\.\.?\/|https?:\/\/[^@?]*$)|[()\s]/.test(value) &&
    /[a-z]/i.test(value) &&
    (/\d/.test(value) || value.length >= 20)
  );
}

/** The tokens that secretlint knows, by value. */
export async function findKnownTokens(content: string): Promise<Map<string, string>> {
  const [{ lintSource }, { creator }] = await Promise.all([
    import("@secretlint/core"),
    import("@secretlint/secretlint-rule-preset-recommend"),
  ]);
  const rules = creator.rules
    .filter(({ meta }) => !UNUSED_RULES.test(meta.id))
    .map((rule) => ({ id: rule.meta.id, rule }));
  const source = { content, filePath: "session.txt", ext: ".txt", contentType: "text" as const };
  const { messages } = await lintSource({ source, options: { config: { rules }, noPhysicFilePath: true } });
  return new Map(
    messages.map(({ ruleId, range: [start, end] }) => {
      // A range may begin at the setting's name, and stop short of the value's end.
      const whole =
        content.slice(start, end) + (/^[\w+/=-]*/.exec(content.slice(end, end + 4000))?.[0] ?? "");
      const value = /^\w*(?:key|token)\w*["']?\s*(?:=>|[:=])\s*["']?([^\s"']+)/i.exec(whole)?.[1] ?? whole;
      return [value, `${ruleId.replace(/^.*secretlint-rule-/, "")} token`];
    }),
  );
}

/** The secrets in a folder's own `.env` files, which a command may have printed without their names. */
export function secretsOfProject(folder: string): Map<string, string> {
  const names =
    bestEffort(() => readdirSync(folder))?.filter((name) =>
      /^\.env(\.(?!example|sample|template)|$)/.test(name),
    ) ?? [];
  const texts = names.map((name) => {
    const stats = bestEffort(() => statSync(join(folder, name)));
    return (
      (stats?.isFile() &&
        stats.size <= LARGEST_ENV_FILE &&
        bestEffort(() => readFileSync(join(folder, name), "utf8"))) ||
      ""
    );
  });
  const values = texts.flatMap((text) => Object.entries(bestEffort(() => parseEnv(text)) ?? {}));
  return new Map(
    values.flatMap(([name, value = ""]) =>
      looksRandom(value) || (value.length >= 8 && isNamedSecret(name, value)) ? [[value, ENV_VALUE]] : [],
    ),
  );
}
