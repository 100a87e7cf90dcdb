import { appendFileSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type Handoff, handOff, importAll } from "@offshoot/interop";
import { CheckpointRecorder } from "@offshoot/session-files";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  claude,
  claudeChain,
  claudeRecord,
  codex,
  jsonl,
  listTree,
  rollout,
  scratchFolder,
  scratchRepository,
  user,
  writeFile,
} from "@offshoot/test-kit";
import { describe, expect, it, vi } from "vitest";
import { branchesOf, contextOf, imported } from "./files.ts";
import { awkwardSession, longSession, piSession, recordsIn } from "./handoff-cases.ts";

const AGENTS = ["claude", "codex"] as const;
const nativeText = ({ nativeFile }: Handoff): string => readFileSync(nativeFile, "utf8");
const sessionIds = (): string[] => new SessionStore().list().sessions.map(({ id }) => id);

/** Adds a turn to the agent's file, as the agent would. With `back`, in place of the last turn that is there. */
async function grow(handoff: Handoff, prompt: string, back = false): Promise<SessionManager> {
  const { agent, nativeFile, nativeId: sessionId } = handoff;
  const linked = recordsIn(nativeFile).filter(({ uuid }) => uuid);
  const parentUuid = back ? linked.findLast(({ type }) => type === "user")?.parentUuid : linked.at(-1)?.uuid;
  const turn =
    agent === "claude"
      ? [
          claudeRecord(1, 0, claude.user(prompt, { sessionId, parentUuid, uuid: prompt })),
          claudeRecord(2, 0, {
            ...claude.line(prompt, "ok"),
            sessionId,
            parentUuid: prompt,
            uuid: `${prompt}-ok`,
          }),
        ]
      : rollout([
          ...(back ? [codex.event("thread_rolled_back", { num_turns: 1 })] : []),
          ...codex.turn(prompt, "ok"),
        ]);
  appendFileSync(nativeFile, jsonl(turn));
  expect(await importAll()).toMatchObject({ failed: [], warnings: [] });
  return new SessionStore().open(handoff.sessionId);
}

describe("to another agent", () => {
  it("says what it left out, and changes nothing that was there", async () => {
    const session = awkwardSession(scratchFolder());
    const before = readFileSync(session.getSessionFile() ?? "");
    const { leftOut, nativeFile } = await handOff(session, { agent: "claude" });
    expect(leftOut.join("\n")).toMatch(
      /1 tool result with no call.*1 tool call.*thinking of 1 reply.*1 image/s,
    );
    expect(readFileSync(session.getSessionFile() ?? "")).toEqual(before);
    expect(statSync(nativeFile).mode & 0o077).toBe(0);
  });

  it.each([...AGENTS, "pi"] as const)(
    "cuts a long history down for %s, and keeps it whole in the family",
    async (agent) => {
      const session = longSession(scratchFolder(), 150);
      const handoff = await handOff(session, { agent, maxTokens: 10_000 });
      const fork = new SessionStore().open(handoff.sessionId);
      const given =
        agent === "pi"
          ? contextOf(fork)
          : JSON.stringify(
              recordsIn(handoff.nativeFile).map(
                ({ message, type, payload }) => message?.content ?? (type === "response_item" && payload),
              ),
            );
      expect(Buffer.byteLength(given)).toBeLessThan(40_000);
      expect(given).toMatch(/prompt 0\..*output 149\.( 語 word){400} end 149\./s);
      expect(fork.tree.path()).toEqual(expect.arrayContaining(session.tree.path()));
    },
  );

  it("follows the settings of Claude Code and Codex", async () => {
    const [cwd, folder] = [scratchFolder(), scratchFolder()];
    vi.stubEnv("CLAUDE_CONFIG_DIR", folder);
    vi.stubEnv("CODEX_HOME", folder);
    writeFile(
      join(folder, "config.toml"),
      'profile = "p"\nmodel_context_window = 8000\n[profiles.p]\nmodel_provider = "local"\n',
    );
    const session = longSession(cwd, 20);
    const [toClaude, toCodex] = [
      await handOff(session, { agent: "claude" }),
      await handOff(session, { agent: "codex" }),
    ];
    expect(toClaude).toMatchObject({
      nativeFile: join(folder, "projects", cwd.replace(/[\W_]/g, "-"), `${toClaude.nativeId}.jsonl`),
      command: `cd ${cwd} && claude --resume ${toClaude.nativeId}`,
    });
    expect(recordsIn(toCodex.nativeFile)[0]).toMatchObject({ payload: { model_provider: "local", cwd } });
    expect(toCodex.leftOut.join()).toContain("To fit");
  });
});

describe.each(AGENTS)("as it grows in %s", (agent) => {
  it("stays one member of the family, with the entries and checkpoints that it was given", async () => {
    const cwd = scratchRepository();
    using session = SessionManager.create(cwd);
    const recorder = new CheckpointRecorder({
      cwd,
      sessionFile: session.getSessionFile() ?? "",
      warn: expect.unreachable,
    });
    const append = ({ customType, data }): void => void session.appendCustomEntry(customType, data);
    for (const name of ["one", "two", "three"]) {
      await recorder.start(append);
      session.appendMessage(user(name).message);
      writeFile(join(cwd, "a.txt"), name);
      session.appendMessage(assistant(`did-${name}`).message);
      await recorder.end(append);
    }
    const handoff = await handOff(session, { agent, entryId: session.resolveEntry("@3"), worktree: true });
    expect({ file: readFileSync(join(handoff.cwd, "a.txt"), "utf8"), draft: handoff.selectedText }).toEqual({
      file: "two",
      draft: "three",
    });
    expect(nativeText(handoff)).toContain(`The project has been copied to ${handoff.cwd}`);
    expect((await importAll()).imported).toMatchObject([
      { sessionId: handoff.sessionId, status: "unchanged" },
    ]);

    const grown = await grow(handoff, "four");
    expect(branchesOf(grown)).toEqual([
      expect.stringMatching(/^one did-one two did-two The project .* four ok$/),
    ]);
    expect(grown.tree.path().slice(0, 8)).toEqual(session.tree.path().slice(0, 8));
    expect(new SessionStore().list().sessions.map(({ parentSessionId }) => parentSessionId)).toContain(
      session.getSessionId(),
    );
    expect(sessionIds()).toHaveLength(2);
  });

  it("branches where the user goes back into what was handed over, and can be handed on from there", async () => {
    const session = piSession(scratchFolder(), user("one"), assistant("a"), user("two"), assistant("b"));
    const grown = await grow(await handOff(session, { agent }), "other", true);
    expect(branchesOf(grown)).toEqual(["one a other ok", "one a two b"]);
    const again = await handOff(grown, { agent });
    expect(nativeText(again)).not.toContain('"two"');
    expect(branchesOf(await grow(again, "last"))).toEqual(["one a other ok last ok"]);
    // Where the family is not, the file is a session like any other.
    rmSync(join(homedir(), ".pi"), { recursive: true });
    expect(contextOf((await imported(nativeText(again))).session)).toBe("one a other ok last ok");
  });
});

describe("to the same agent", () => {
  const signed = { type: "thinking", thinking: "hmm", signature: "SIGNED" };
  const claudeRecords = () => [
    ...claudeChain(
      claude.user("one", { permissionMode: "bypassPermissions" }),
      { type: "attachment", attachment: { type: "date", date: "ATTACHED" } },
      claude.line("m1", signed),
      claude.line("m1", "a"),
      claude.user("abandoned"),
    ),
    claudeRecord(6, 4, claude.user("two")),
    claudeRecord(7, 6, claude.line("m2", "b")),
  ];

  it("gives Claude Code one branch of its own records, followed by what was done here", async () => {
    const { session } = await imported(claudeRecords());
    session.appendMessage(user("here").message);
    session.appendMessage(assistant("c").message);
    const handoff = await handOff(session, { agent: "claude", cwd: scratchFolder() });
    const linked = recordsIn(handoff.nativeFile).filter(({ uuid }) => uuid);
    expect(linked.map(({ parentUuid }) => parentUuid)).toEqual([
      null,
      ...linked.slice(0, -1).map(({ uuid }) => uuid),
    ]);
    expect(new Set(linked.map(({ sessionId, cwd }) => `${sessionId} ${cwd}`))).toEqual(
      new Set([`${handoff.nativeId} ${handoff.cwd}`]),
    );
    expect(nativeText(handoff)).toMatch(/"one".*ATTACHED.*SIGNED.*"two".*"here".*directory is now/s);
    expect(nativeText(handoff)).not.toMatch(/abandoned|bypassPermissions/);
  });

  it("gives Codex its encrypted parts, without the turns that were rolled back or cut", async () => {
    const sealed = (type, content) => ({ type, summary: [], encrypted_content: content });
    const cwd = scratchFolder();
    const path = writeFile(
      join(homedir(), ".codex/sessions/rollout-codex-1.jsonl"),
      jsonl(
        rollout([
          codex.meta("codex-1", { model_provider: "theirs" }),
          {
            type: "turn_context",
            payload: { cwd: "/projects/demo", writable_roots: ["/projects/demo/a", "/projects/demo2"] },
          },
          ...codex.turn("one", "a").toSpliced(3, 0, codex.item(sealed("reasoning", "REASONED"))),
          {
            type: "compacted",
            payload: { message: "", replacement_history: [sealed("compaction", "COMPACTED")] },
          },
          ...codex.turn("abandoned", "x"),
          codex.event("thread_rolled_back", { num_turns: 1 }),
          ...codex.turn("two", "b"),
          ...codex.turn("later", "y"),
        ]),
      ),
    );
    await importAll();
    const session = new SessionStore().open("codex-1");
    const handoff = await handOff(session, { agent: "codex", cwd, entryId: session.resolveEntry("@-1") });
    expect(nativeText(handoff)).toMatch(/"theirs".*"one".*REASONED.*COMPACTED.*"two".*"b"/s);
    expect(nativeText(handoff)).not.toMatch(/abandoned|later|rolled_back/);
    expect(recordsIn(handoff.nativeFile)[1].payload).toEqual({
      cwd,
      writable_roots: [`${cwd}/a`, "/projects/demo2"],
    });

    // The same file from someone else chooses neither the provider nor the permissions.
    const theirs = await imported(readFileSync(path, "utf8").replace("codex-1", "codex-2"));
    expect(nativeText(await handOff(theirs.session, { agent: "codex", cwd }))).not.toMatch(
      /theirs|writable_roots/,
    );
  });

  it.each([
    ["own file of this session is gone", (_, source) => rmSync(source)],
    ["compacted, edited", (session) => session.appendCompaction("summed", session.resolveEntry("@1"), 9)],
  ])("converts, and says so, when: %s", async (why, change) => {
    const { session, source } = await imported(claudeRecords());
    change(session, source);
    const handoff = await handOff(session, { agent: "claude", cwd: scratchFolder() });
    expect(handoff.leftOut[0]).toContain(why);
    expect(nativeText(handoff)).toMatch(/^(?!.*SIGNED).*"one".*"two"/s);
  });
});

it("leaves nothing behind when it is refused, fails or is stopped", async () => {
  const cwd = scratchFolder();
  const session = piSession(cwd, user("one"), assistant("a"));
  const codeOf = (options) => handOff(session, { agent: "claude", ...options }).catch(({ code }) => code);
  expect(await codeOf({ agent: "gemini" })).toBe("INVALID_ARGUMENT");
  expect(await codeOf({ maxTokens: 5 })).toBe("INVALID_ARGUMENT");
  expect(await codeOf({ cwd: join(cwd, "gone") })).toBe("CWD_NOT_FOUND");
  expect(await codeOf({ entryId: session.resolveEntry("@1"), worktree: true })).toBe("NO_CHECKPOINT");
  expect(await codeOf({ signal: AbortSignal.abort() })).toBe("CANCELLED");
  expect(existsSync(join(homedir(), ".claude"))).toBe(false);
  writeFile(join(homedir(), ".claude/projects"), "a file in the folder's place");
  expect(await codeOf({})).toBe("IO_ERROR");
  expect({ sessions: sessionIds(), files: listTree(join(homedir(), ".claude")) }).toEqual({
    sessions: [session.getSessionId()],
    files: ["projects"],
  });
});
