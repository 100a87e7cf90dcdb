import { mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Handoff, type HandoffAgent, handOff, importAll, importSessions } from "@offshoot/interop";
import { contentText } from "@offshoot/session-format";
import { type SessionManager, SessionStore } from "@offshoot/session-manager";
import { hasSharedFiles, scratchFolder, sharedFiles } from "@offshoot/test-kit";
import {
  type AgentBox,
  hasAgents,
  openAgentBox,
  type Part,
  REAL_AGENTS,
  type RealAgent,
} from "@offshoot/test-kit/agents";
import { describe, expect, it } from "vitest";
import { branchesOf } from "./files.ts";
import { awkwardSession, longSession } from "./handoff-cases.ts";

const AGENTS: HandoffAgent[] = [...REAL_AGENTS, "pi"];

/** Goes on with it in the real program, and returns the history that reached the model. */
async function resume(
  box: AgentBox,
  { agent, nativeId, argv, cwd }: Handoff,
  prompt = "next",
): Promise<Part[]> {
  if (agent === "pi") expect(await box.run([...argv, "-p", prompt], { cwd })).toMatchObject({ status: 0 });
  else expect((await box.turn(agent, prompt, { resume: nativeId, cwd })).sessionId).toBe(nativeId);
  expect(box.model.rejected).toEqual([]);
  return lastHistory(box);
}

function lastHistory(box: AgentBox): Part[] {
  return box.model.requests.at(-1)?.history.filter(({ role }) => role !== "system") ?? [];
}

const textOf = (history: Part[]): string => history.map(({ text }) => text).join("\n");
const sealedIn = (history: Part[]): string[] => history.flatMap(({ sealed }) => sealed ?? []);
const ofModel = (history: Part[]): Part[] =>
  history.filter(({ role, kind }) => role === "assistant" || kind === "result");

async function importedSession(id: string): Promise<SessionManager> {
  expect(await importAll()).toMatchObject({ failed: [], warnings: [] });
  return new SessionStore().open(id);
}

/** Two turns in the real program, each with signed thinking, and the first with a call. */
async function ownSession(box: AgentBox, agent: RealAgent): Promise<SessionManager> {
  const { script } = box.model;
  box.model.script = (request) => ({ ...script(request), thinking: `thought ${box.model.requests.length}` });
  const { sessionId } = await box.turn(agent, "$ echo first");
  await box.turn(agent, "second", { resume: sessionId });
  return importedSession(sessionId);
}

describe.runIf(hasAgents)("a handoff, resumed in the real program", () => {
  it.each(REAL_AGENTS)("gives %s a valid history made from an awkward one", async (agent) => {
    using box = await openAgentBox();
    const history = await resume(box, await handOff(awkwardSession(box.cwd), { agent }));
    const said = [
      "so far",
      "kept",
      "merged the fork",
      "again",
      "half \ufffd",
      "no result",
      "broke off",
      "npm test",
      "2 failed",
      "tried Redis",
      "last",
      "done",
      "next",
    ];
    expect(textOf(history)).toMatch(new RegExp(said.join(".*"), "s"));
    expect(textOf(history)).not.toMatch(/forgotten|private|stray|hidden|overloaded/);
    const all = (kind: Part["kind"]): Part[] => history.filter((part) => part.kind === kind);
    expect({ calls: all("call").map(({ name }) => name), images: all("image").length }).toEqual({
      calls: ["mcp_server_tool", "bash", "bash", "bash"],
      images: 2,
    });
  });

  it.each(REAL_AGENTS)("gives %s its own turns as they were, up to any cut", async (agent) => {
    using box = await openAgentBox();
    const session = await ownSession(box, agent);
    const beforeSecond = ofModel(lastHistory(box));
    expect(sealedIn(beforeSecond)).toHaveLength(2);

    const cut = await handOff(session, { agent, entryId: session.resolveEntry("@2"), position: "before" });
    const history = await resume(box, cut, "instead");
    expect({ history: ofModel(history), leftOut: cut.leftOut }).toEqual({
      history: beforeSecond,
      leftOut: [],
    });
    expect(history.map(({ text }) => text)).not.toContain("second");

    // A handoff of a handoff that has grown, and one from before anything was said.
    const again = await resume(box, await handOff(await importedSession(cut.sessionId), { agent }));
    expect(sealedIn(again)).toEqual([...sealedIn(beforeSecond), expect.any(String)]);
    const empty = await handOff(session, { agent, entryId: session.resolveEntry("@1"), position: "before" });
    expect(ofModel(await resume(box, empty))).toEqual([]);
    // A cut between a call and its result.
    const [, reply] = session.tree.outline().filter(({ kind }) => kind === "user" || kind === "assistant");
    const midTurn = await resume(box, await handOff(session, { agent, entryId: reply?.id, position: "at" }));
    expect(textOf(midTurn)).toContain("echo first");
  });

  it.each([
    ["claude", "codex"],
    ["codex", "claude"],
  ] as const)(
    "goes from %s to %s, to pi and back, as one member of the family in each",
    async (first, second) => {
      using box = await openAgentBox();
      let session = await ownSession(box, first);
      const [sealed, shared] = [sealedIn(lastHistory(box)), session.tree.path()];
      const ids = [session.getSessionId()];
      for (const agent of [second, "pi", first] as const) {
        const handoff = await handOff(session, { agent });
        const history = await resume(box, handoff, `$ echo in-${agent}`);
        expect(history.filter(({ kind }) => kind === "result")).toHaveLength(ids.length + 1);
        // pi speaks to Anthropic here, and would be refused for a signature that is not sound.
        if (agent !== "pi")
          expect(sealedIn(history).filter((each) => sealed.includes(each))).toEqual(
            agent === first ? sealed : [],
          );
        session = await importedSession(handoff.sessionId);
        ids.push(handoff.sessionId);
      }

      const family = new SessionStore()
        .list()
        .sessions.map(({ id, parentSessionId }) => ({ id, parent: parentSessionId ?? undefined }));
      expect(family).toHaveLength(4);
      expect(family).toEqual(
        expect.arrayContaining(ids.map((id, index) => ({ id, parent: ids[index - 1] }))),
      );
      expect(session.tree.path().slice(0, shared.length)).toEqual(shared);
      expect(branchesOf(session)).toHaveLength(1);
      const prompts = session.buildSessionContext().messages.filter(({ role }) => role === "user");
      expect(prompts.map(({ content }) => contentText(content))).toEqual([
        "$ echo first",
        "second",
        ...[second, "pi", first].map((agent) => `$ echo in-${agent}`),
      ]);
    },
  );

  it.each(AGENTS)("fits a very long session into the window of %s", async (agent) => {
    using box = await openAgentBox();
    const handoff = await handOff(longSession(box.cwd), {
      agent,
      maxTokens: agent === "pi" ? 120_000 : undefined,
    });
    const text = textOf(await resume(box, handoff));
    expect(text).toMatch(/prompt 0\..*output 1490\..*end 1490\..*output 1499\.( 語 word){400} end 1499\./s);
    expect({ requests: box.model.requests.length, asides: box.model.asides.length }).toEqual({
      requests: 1,
      asides: 0,
    });
    expect(handoff.leftOut.join()).toMatch(/oldest [\d,]+ messages/);
  });

  it.each(REAL_AGENTS)(
    "opens in the terminal of %s by the printed command, in a folder that needs quoting",
    async (agent) => {
      const cwd = join(scratchFolder(), "it's $(a) `project` é");
      mkdirSync(cwd);
      using box = await openAgentBox({ cwd });
      const { command } = await handOff(awkwardSession(cwd), { agent });
      const terminal = await box.terminal(["bash", "-c", command], { cwd: box.home });
      expect(await terminal.waitFor(/[❯›] last.*[●•] done.*^[❯›]/ms)).not.toContain("could not be restored");
      await terminal.submit("$ pwd > where");
      await terminal.waitFor(/[●•] did/);
      expect({ where: readFileSync(join(cwd, "where"), "utf8"), rejected: box.model.rejected }).toEqual({
        where: `${cwd}\n`,
        rejected: [],
      });
    },
  );

  describe.runIf(hasSharedFiles)("of real sessions", () => {
    it.each(
      ["claude-code", "codex", "pi"].flatMap((folder) =>
        sharedFiles(`corpus/${folder}`).map((path) => [basename(path), folder, path]),
      ),
    )("%s of %s", async (_, folder, path = "") => {
      using box = await openAgentBox();
      const { imported } = await importSessions([path]);
      const session = new SessionStore().open(imported[0]?.file ?? "");
      const { messages } = session.buildSessionContext();
      const lastReply = messages.findLast(
        ({ role, content, stopReason }) =>
          role === "assistant" && stopReason !== "error" && contentText(content).trim(),
      );
      for (const agent of REAL_AGENTS) {
        const handoff = await handOff(session, { agent, cwd: box.cwd });
        const history = await resume(box, handoff);
        const isOwn = folder?.startsWith(agent);
        if (isOwn) {
          const sealed = (file: string): string[] => [
            ...new Set(readFileSync(file, "utf8").match(/"(signature|encrypted_content)":"[^"]+"/g)),
          ];
          expect({ sealed: sealed(handoff.nativeFile), leftOut: handoff.leftOut }).toEqual({
            sealed: sealed(path),
            leftOut: [],
          });
          if (agent === "codex") expect(sealedIn(history)).toHaveLength(sealed(path).length);
        } else {
          expect(sealedIn(history)).toEqual([]);
          expect(textOf(history)).toContain(contentText(lastReply?.content).trim().slice(-40));
        }
      }
    });
  });
});
