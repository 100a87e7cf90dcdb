import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { SessionManager as Pi } from "@earendil-works/pi-coding-agent";
import { contentText, pairToolCalls } from "@offshoot/session-format";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { assistant, chain, jsonl, scratchFolder, sessionIdOf, user, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";

const HASH = "ab".repeat(32);
const HEADER = {
  type: "session",
  version: 3,
  id: sessionIdOf(1),
  timestamp: "2026-01-01T00:00:00.000Z",
  cwd: "/projects/orchard",
};
const TITLE_LINE = { type: "title", v: 1, title: "Renamed", updatedAt: HEADER.timestamp, pad: "   " };
const ENTRIES = chain(
  user("Before the clear"),
  { type: "reset_boundary" },
  { type: "thinking_level_change", thinkingLevel: null },
  user("Count these", { type: "image", mimeType: "image/png", data: `blob:sha256:${HASH}` }),
  {
    type: "message",
    message: { role: "fileMention", files: [{ path: "pears.csv", content: "40" }], timestamp: 1 },
  },
  assistant("Forty"),
  { type: "model_usage", purpose: "title", usage: { input: 1000, cost: { total: 5 } } },
  { type: "model_change", model: "router/maker/large" },
);

function written() {
  const agent = scratchFolder();
  const sessionDir = join(agent, "sessions/-orchard");
  const blob = writeFile(join(agent, "blobs", HASH), "pixels");
  const file = writeFile(
    join(sessionDir, "a.jsonl"),
    jsonl([TITLE_LINE, { ...HEADER, title: "First" }, ...ENTRIES]),
  );
  return { file, blob, sessionDir };
}

it("reads a session of oh-my-pi's as that does, and forks it into one that pi reads alike", () => {
  const { file, blob } = written();
  const session = SessionManager.open(file);
  const context = session.buildSessionContext();
  expect(session.getDiagnostics()).toEqual([]);
  expect(session.getHeader()).toMatchObject(HEADER);
  expect(session.getSessionName()).toBe("Renamed");
  expect(session.tree.usage(["00000007"])).toMatchObject({ input: 1000, cost: 5 });
  expect(context).toMatchObject({
    model: { provider: "router", modelId: "maker/large" },
    thinkingLevel: "off",
  });
  expect(context.messages.map(({ content, summary }) => summary ?? contentText(content))).toEqual([
    "The conversation was cleared here.",
    "Count these",
    "The user attached pears.csv:\n40",
    "Forty",
  ]);
  expect(context.messages[1].content[1].data).toBe(btoa("pixels"));

  const fork = session.createBranchedSession(session.getLeafId());
  rmSync(blob);
  expect(Pi.open(fork).buildSessionContext()).toEqual(context);
  expect(pairToolCalls(session.buildSessionContext().messages)[1].content[1]).toEqual({
    type: "text",
    text: expect.stringContaining("was not found"),
  });
});

it("keeps its id, folder, name and images through a write, and finds a parent that is named by its id", () => {
  const { file, sessionDir } = written();
  const session = SessionManager.open(file);
  session.appendMessage(user("More").message);
  session.close();
  expect(Pi.open(file).getHeader()).toEqual({ ...HEADER, title: "Renamed" });
  expect(readFileSync(file, "utf8")).toContain(JSON.stringify(ENTRIES[3]));
  expect(JSON.stringify(SessionManager.open(file).buildSessionContext())).toContain(btoa("pixels"));

  writeFile(
    join(sessionDir, "b.jsonl"),
    jsonl([{ ...HEADER, id: sessionIdOf(2), parentSession: HEADER.id }, ...ENTRIES]),
  );
  expect(new SessionStore({ sessionDir }).list().sessions).toMatchObject([
    { id: HEADER.id, name: "Renamed", damage: 0 },
    { id: sessionIdOf(2), parentSessionId: HEADER.id, damage: 0 },
  ]);
});
