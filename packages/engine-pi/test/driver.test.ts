import { homedir } from "node:os";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { createPiEngine } from "@offshoot/engine-pi";
import { DriverRegistry, Runtime } from "@offshoot/runtime";
import { CONFORMANCE_CHECKS } from "@offshoot/runtime/conformance";
import { entryText } from "@offshoot/session-format";
import { SessionStore } from "@offshoot/session-manager";
import { scratchFolder, startScriptedModel, writeFile } from "@offshoot/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";

const never = new Promise(() => {});

describe("pi", () => {
  for (const { name, run } of CONFORMANCE_CHECKS)
    it(name, async () => {
      const { replies, requests } = await startScriptedModel();
      const replyFor = ({ say, thenHang, run: command, fail }) => ({
        text: say,
        until: thenHang && never,
        call: command && { name: "bash", arguments: { command } },
        status: fail && 400,
      });
      await run({
        driver: createPiEngine(),
        script: (...more) => replies.push(...more.map(replyFor)),
        lastRequest: () => JSON.stringify(requests.at(-1).messages.slice(1)),
      });
    });
});

async function load(engine = createPiEngine()) {
  const [store, cwd] = [new SessionStore(), scratchFolder()];
  const runtime = await Runtime.load(store.create(cwd), { engine });
  onTestFinished(() => runtime.shutdown());
  const draftOf = (turn) => runtime.session.tree.navigate(runtime.session.resolveEntry(`@${turn}`)).draft;
  return {
    runtime,
    store,
    cwd,
    draftOf,
    say: async (text, options) => (await runtime.prompt(text, options)).finished,
  };
}

it("pi and another driver carry on from each other's turns", async () => {
  const { requests } = await startScriptedModel([{ text: "from pi" }]);
  const other = {
    name: "other",
    open: ({ history }) => ({
      cancel: () => undefined,
      async *prompt() {
        yield { type: "tool_call", id: "call", name: "look", arguments: {} };
        yield { type: "tool_result", id: "call", text: "seen" };
        yield { type: "text", delta: `heard ${history.at(-1).text}` };
      },
    }),
  };
  const { say } = await load(new DriverRegistry([createPiEngine(), other]));
  await say("one");
  expect((await say("two", { driver: "other" })).text).toBe("heard from pi");
  expect((await say("three", { driver: "pi", model: "scripted/one" })).status).toBe("done");
  expect(JSON.stringify(requests.at(-1).messages)).toMatch(/"id":"call".*seen.*heard from pi.*three/);
});

it("queued prompts that begin alike keep their own lines, and a follow-up's model waits for its turn", async () => {
  const gate = Promise.withResolvers();
  const { requests } = await startScriptedModel([{ text: "first", until: gate.promise }]);
  const { runtime, cwd, draftOf } = await load();
  writeFile(join(cwd, "a"), "1\n2\n3\n");
  const queue = (text, streamingBehavior, line, model) =>
    runtime.prompt(text, {
      streamingBehavior,
      model,
      selections: [{ path: "a", startLine: line, endLine: line }],
    });
  const { finished } = await runtime.prompt("go");
  await vi.waitFor(() => expect(requests).toHaveLength(1), 30_000);
  await queue("fix", "followUp", 1, "scripted/two");
  await queue("fix this", "steer", 2);
  await queue("fix this too", "steer", 3);
  gate.resolve();
  await finished;
  expect([2, 3, 4].map(draftOf)).toMatchObject([
    { text: "fix this", selections: [{ startLine: 2 }] },
    { text: "fix this too", selections: [{ startLine: 3 }] },
    { text: "fix", selections: [{ startLine: 1 }] },
  ]);
  expect(requests.map(({ model }) => model)).toEqual(["one", "one", "one", "two"]);
});

/** A black picture that is too wide for pi to send as it is. */
function widePicture() {
  const [width, height] = [4000, 8];
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
    framed.writeUInt32BE(data.length);
    framed.writeUInt32BE(crc32(body), framed.length - 4);
    return framed;
  };
  const header = Buffer.from([0, 0, width >> 8, width & 255, 0, 0, 0, height, 8, 0, 0, 0, 0]);
  const pixels = deflateSync(Buffer.alloc((width + 1) * height));
  const png = Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", pixels),
    chunk("IEND", Buffer.alloc(0)),
  ]);
  return { type: "image", mimeType: "image/png", data: png.toString("base64") };
}

it("a prompt comes back as it was typed, whatever pi made of it", async () => {
  await startScriptedModel();
  writeFile(
    join(homedir(), ".pi/agent/skills/tidy/SKILL.md"),
    "---\nname: tidy\ndescription: Tidies\n---\nBe tidy.",
  );
  writeFile(join(homedir(), ".pi/agent/prompts/review.md"), "Review $1 with care");
  const { runtime, store, say, draftOf } = await load();
  const typed = ["What is this?", "/skill:tidy the docs", "/review a.ts"];
  for (const [place, text] of typed.entries())
    await say(text, { images: place === 0 ? [widePicture()] : [] });

  const saved = [1, 2, 3].map((turn) =>
    entryText(runtime.session.getEntry(runtime.session.resolveEntry(`@${turn}`))),
  );
  expect(saved).toEqual([
    expect.stringContaining("[Image: original 4000x8"),
    expect.stringContaining("Be tidy."),
    "Review a.ts with care",
  ]);
  expect([1, 2, 3].map((turn) => draftOf(turn).text)).toEqual(typed);
  expect(store.list().sessions[0].title).toBe("What is this?");
});

it("a prompt that is the last entry, as in a fork at it, can be edited", async () => {
  const { requests } = await startScriptedModel();
  const { runtime, say } = await load();
  await say("replaced");
  const entryId = runtime.session.resolveEntry("@1");
  await runtime.navigateTree(entryId, { position: "at" });
  expect(await say("edited", { from: { entryId, position: "before" } })).toMatchObject({ status: "done" });
  expect(JSON.stringify(requests.at(-1).messages.slice(1))).not.toContain("replaced");
});
