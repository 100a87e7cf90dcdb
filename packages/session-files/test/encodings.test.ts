import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { scratchFolder, writeFile } from "@offshoot/test-kit";
import { readLines } from "@offshoot/workspace";
import { expect, it } from "vitest";
import { readSettings } from "../src/settings.ts";

it.each([
  ["UTF-8", (text) => text],
  ["UTF-8 with a byte order mark", (text) => `\uFEFF${text}`],
  ["UTF-16LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("our settings, pi's settings and a selected file all read as %s", (_, encode) => {
  const folder = scratchFolder();
  const value = join(folder, "é🌱");
  const text = JSON.stringify({ worktreeSetup: value, sessionDir: value });
  const path = writeFile(join(folder, "settings.json"), encode(`${text}\r\n`));
  expect({
    ours: readSettings(folder).worktreeSetup,
    pis: new SessionStore({ agentDir: folder }).sessionsDir,
    lines: readLines(path),
  }).toEqual({ ours: value, pis: value, lines: [text] });
});
