// Where the other tools keep their sessions, and which tool wrote a file.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, resolvePath } from "@offshoot/disk";
import type { ByteSource } from "@offshoot/session-manager/internal";
import { openSource } from "./open-source.ts";
import { readRecords } from "./records.ts";
import type { SourceFormat } from "./transcript.ts";

const DEEPEST_FOLDER = 6;
/** A file says what it is within this many records. */
const TELLING_RECORDS = 1000;
const CLAUDE_SIDE_TYPES = [
  "summary",
  "file-history-snapshot",
  "queue-operation",
  "last-prompt",
  "ai-title",
  "custom-title",
  "permission-mode",
  "tools-used",
  "api-request-route",
  "cost-state",
];
const CODEX_TYPES = ["session_meta", "response_item", "event_msg", "turn_context", "compacted"];

export interface ForeignStore {
  format: Exclude<SourceFormat, "pi">;
  folders: string[];
  files: string[];
}

/** The stores of Claude Code and Codex, honouring `CLAUDE_CONFIG_DIR` and `CODEX_HOME`. Only names are read. */
export function findForeignStores(): ForeignStore[] {
  const folders = {
    "claude-code": [claudeFolder()],
    codex: codexFolders(),
  };
  return (["claude-code", "codex"] as const).map((format) => ({
    format,
    folders: folders[format],
    files: folders[format].flatMap((folder) => sessionFilesIn(folder)),
  }));
}

/** Its sign-in is in the same root, so only these two and the index of names are ever read. */
export function codexFolders(root = codexHome()): string[] {
  return [join(root, "archived_sessions"), join(root, "sessions")];
}

/** Codex's own folder, for a file that is in one. */
export function codexRootOf(path: string): string | undefined {
  return /^.+(?=[/\\](?:archived_)?sessions[/\\])/.exec(path)?.[0];
}

/** Where Claude Code keeps a folder of sessions for each project. */
export function claudeFolder(): string {
  return join(rootOf("CLAUDE_CONFIG_DIR", ".claude"), "projects");
}

export function codexHome(): string {
  return rootOf("CODEX_HOME", ".codex");
}

function rootOf(variable: string, usual: string): string {
  return resolvePath(process.env[variable] || `~/${usual}`);
}

/** By name, which for Codex is by time. */
export function sessionFilesIn(folder: string, depth = DEEPEST_FOLDER): string[] {
  const found = bestEffort(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return found
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((each) => {
      const { name } = each;
      const path = join(folder, name);
      if (/\.jsonl(\.zst)?$/.test(name)) return name.startsWith("._") ? [] : path;
      if (depth === 0 || each.isFile() || name === "tool-results") return [];
      return sessionFilesIn(path, depth - 1);
    });
}

/** By its contents alone. Undefined for a file that is no session. */
export function detectFormat(path: string): SourceFormat | undefined {
  using file = openSource(path);
  return formatOf(file);
}

export function formatOf(source: ByteSource): SourceFormat | undefined {
  let count = 0;
  for (const { fields } of readRecords(source)) {
    const { type, id, payload, message } = fields;
    if (type === "session" || (type === "message" && message)) return "pi";
    if (
      (typeof fields.uuid === "string" && ("parentUuid" in fields || message)) ||
      CLAUDE_SIDE_TYPES.some((each) => each === type)
    )
      return "claude-code";
    const isBare =
      (id && !type && "instructions" in fields) ||
      fields.record_type === "state" ||
      (type === "message" && fields.role && fields.content);
    if (isBare || (payload && CODEX_TYPES.some((each) => each === type))) return "codex";
    if (++count === TELLING_RECORDS) break;
  }
  return undefined;
}
