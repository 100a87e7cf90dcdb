import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { bestEffort } from "@offshoot/disk";
import { isSecret } from "./judge.ts";
import { findNamedSecrets } from "./named.ts";
import { classOfName } from "./names.ts";
import { ENV_LINE, ENV_VALUE, type Found, NAMED_SECRET, RULES } from "./rules.ts";
import { isDistinctive } from "./values.ts";

const LARGEST_ENV_FILE = 1024 * 1024;
/** Ours do better for these, or they read the disk; and a comment must not switch the masking off. */
const UNUSED_RULES = /basicauth|database-connection-string|privatekey|gcp|filter-comments/;

/** @param isEnv Whether the text may be a `.env` file, in which every value counts. */
export function findSecrets(text: string, isEnv: boolean): Found[] {
  const envRule = {
    kind: ENV_VALUE,
    pattern: ENV_LINE,
    accepts: (value: string) => !value.startsWith("[masked"),
  };
  const found: Found[] = [];
  for (const { kind, pattern, accepts } of isEnv ? [...RULES, envRule] : RULES) {
    // Not `matchAll`, which copies the pattern: that costs more than searching a short text.
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [start, end] = Object.values(match.indices?.groups ?? {}).find(Boolean) ?? [0, 0];
      if (accepts?.(text.slice(start, end)) ?? true) found.push({ kind, start, end });
    }
  }
  return found.concat(findNamedSecrets(text));
}

/** For a value whose name is apart from it, such as a tool's argument. */
export function isNamedSecret(name: string, value: string): boolean {
  const nameClass = name ? classOfName(name.slice(-80)) : undefined;
  return nameClass !== undefined && isSecret({ name, nameClass, value, isQuoted: true, tie: "literal" });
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
      isDistinctive(value) || (value.length >= 8 && isNamedSecret(name, value)) ? [[value, ENV_VALUE]] : [],
    ),
  );
}

/** The values of this process's variables that are named as secrets, such as a provider's key. A tool may have printed one. */
export function secretsOfEnvironment(): [value: string, kind: string][] {
  return Object.entries(process.env).flatMap(([name, value = ""]): [string, string][] =>
    isDistinctive(value) && isNamedSecret(name, value) ? [[value, NAMED_SECRET]] : [],
  );
}
