import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { offshootClient } from "@offshoot/client";
import { createPiEngine } from "@offshoot/engine-pi";
import { startMockProvider, withCode, writeFile } from "@offshoot/test-kit";
import { expect, it, vi } from "vitest";
import { contextOf, ID, startServer } from "./server.ts";

const piFile = (name) => join(homedir(), ".pi/agent", name);
const read = (name) => readFileSync(piFile(name), "utf8");
const setUpIn = ({ providers }) => providers.filter(({ source }) => source);

/** `replies` gathers every byte that the server sends back. */
async function start() {
  const [acme, app] = [await startMockProvider(), await startServer({ engine: createPiEngine() })];
  const replies = [];
  const watched = async (...request) => {
    const response = await fetch(...request);
    replies.push(
      response
        .clone()
        .text()
        .catch(() => ""),
    );
    return response;
  };
  const api = offshootClient({ ...app.client, fetch: watched });
  return { ...app, acme, api, allSent: async () => (await Promise.all(replies)).join("\n") };
}

it("a key is stored as typed where pi keeps it, works in a loaded session, and never comes back", async () => {
  const { acme, api, allSent, say, file } = await start();
  acme.register();
  expect(setUpIn(await api.list_providers())).toEqual([]);
  await expect(say("early")).rejects.toThrow(withCode("NO_MODEL"));
  const give = (key) => api.sign_in({ provider: "acme", method: "api_key", key });
  await expect(give("sk-two words-0123456789")).rejects.toThrow(withCode("INVALID_ARGUMENT", "no spaces"));
  await expect(give(" ")).rejects.toThrow(withCode("INVALID_ARGUMENT", "empty"));
  await expect(api.sign_in({ provider: "none", method: "oauth" })).rejects.toThrow(
    withCode("INVALID_ARGUMENT"),
  );

  await give("sk-wrong-0123456789");
  await expect(api.test_model({ model: "acme/small" })).rejects.toThrow("Incorrect API key provided: [key]");
  await say("refused");
  expect(readFileSync(file, "utf8")).toContain("provided: [key]");

  expect(setUpIn(await give(` ${acme.key}\n`))).toMatchObject([{ id: "acme", source: "key" }]);
  expect(statSync(piFile("auth.json")).mode & 0o777).toBe(0o600);
  expect(await api.test_model()).toEqual({ text: "hello from small" });
  await say("again");
  expect(contextOf(file)).toMatch(/again hello$/);
  await api.get_transcript({ sessionId: ID });

  expect(setUpIn(await api.sign_out({ provider: "acme" }))).toEqual([]);
  await expect(api.sign_out({ provider: "acme" })).rejects.toThrow(withCode("NOT_FOUND"));
  writeFile(piFile("auth.json"), '{"acme": sk-torn-0123456789}');
  expect((await api.list_providers()).problems).toEqual([expect.stringContaining("auth.json")]);
  await expect(give(acme.key)).rejects.toThrow("Mend it");
  expect(read("auth.json")).toContain("sk-torn");
  expect((await allSent()) + readFileSync(file, "utf8")).not.toMatch(/0123456789|sk-torn/);
});

it("a sign-in's questions come as progress, and one that is given up stores nothing", async () => {
  const { acme, api, allSent } = await start();
  acme.register();
  const begin = () => {
    const [leaving, shown] = [new AbortController(), { notes: [], question: undefined }];
    const onProgress = (now) => Object.assign(shown, { question: undefined }, now);
    const ended = api.sign_in({ provider: "acme", method: "oauth" }, { onProgress, signal: leaving.signal });
    ended.catch(() => undefined);
    const asked = (message) =>
      vi.waitUntil(() => shown.question?.message === message && shown.question.id, 30_000);
    const answer = async (message, answer) =>
      api.answer_sign_in({ questionId: await asked(message), answer });
    return { leaving, shown, ended, asked, answer };
  };
  const left = begin();
  await left.answer("How?", "device");
  await left.asked("Paste the code");
  expect(left.shown.notes).toMatchObject([{ code: "WXYZ-1234", links: [] }]);
  left.leaving.abort();
  await expect(left.ended).rejects.toThrow(withCode("CANCELLED"));
  expect(setUpIn(await api.list_providers())).toEqual([]);
  await expect(left.answer("Paste the code", acme.code)).rejects.toThrow(withCode("NOT_FOUND"));

  const whole = begin();
  await whole.answer("How?", "page");
  await whole.answer("Paste the code", acme.code);
  expect(setUpIn(await whole.ended)).toMatchObject([{ id: "acme", source: "sign_in" }]);
  expect(whole.shown.notes).toMatchObject([{ links: [{ url: `${acme.url}/authorize` }] }]);
  expect(await api.test_model({ model: "acme/small" })).toEqual({ text: "hello from small" });
  expect(await allSent()).not.toContain("0123456789");
});

it("a server is added to a models.json that was written by hand, and taken out again", async () => {
  const { acme, api, allSent } = await start();
  const mine = `\t\t"mine": { "baseUrl": "${acme.url}/v1", "api": "openai-completions", "models": [{ "id": "m" }] },`;
  writeFile(piFile("models.json"), `{\n\t// Kept.\n\t"providers": {\n${mine}\n\t},\n}\n`);
  const add = (more) =>
    api.add_model_server({ name: "local", baseUrl: new URL(acme.url).host, key: acme.key, ...more });
  for (const [more, why] of [
    [{ key: undefined }, "wants a key"],
    [{ key: "sk-wrong-0123456789" }, "refused the key"],
    [{ baseUrl: `${acme.url}/other` }, "no list of models"],
    [{ baseUrl: acme.url.replace("//", "//me:secret@") }, "no password"],
    [{ baseUrl: "file:///models" }, "Give an address"],
    [{ name: "openai" }, "already has a provider"],
    [{ name: "two words" }, "no space"],
  ])
    await expect(add(more)).rejects.toThrow(why);
  expect(read("models.json")).not.toContain("local");

  await add();
  acme.models.push("new");
  const [local] = setUpIn(await add({ baseUrl: `${acme.url}/v1/chat/completions`, key: undefined }));
  expect(local).toMatchObject({
    origin: acme.url,
    models: [{ id: "small" }, { id: "large" }, { id: "new" }],
  });
  expect(read("models.json")).toContain("// Kept.");
  expect(read("models.json") + (await allSent())).not.toContain("0123456789");

  await expect(api.set_default_model({ provider: "local", modelId: "x" })).rejects.toThrow(
    withCode("MODEL_NOT_FOUND"),
  );
  await api.set_default_model({ provider: "local", modelId: "large" });
  expect(await api.test_model()).toEqual({ text: "hello from large" });

  const after = await api.remove_model_server({ provider: "local" });
  expect({ setUp: setUpIn(after), problems: after.problems }).toEqual({ setUp: [], problems: [] });
  expect(read("models.json")).toMatch(/Kept.*"mine"/s);
  expect(JSON.parse(read("auth.json"))).toEqual({});
});

it("skills and extensions are listed with their errors, and an untrusted project's do not run", async () => {
  const { api, cwd } = await start();
  writeFile(piFile("skills/tidy/SKILL.md"), "---\nname: tidy\ndescription: Tidies up\n---\nTidy.");
  const blank = writeFile(piFile("skills/blank/SKILL.md"), "---\nname: blank\n---\n");
  writeFile(
    piFile("extensions/greet.js"),
    'export default (pi) => pi.registerCommand("greet", { handler() {} });',
  );
  writeFile(piFile("extensions/broken.js"), 'throw new Error("no such thing");');
  const ran = join(cwd, "ran");
  const source = `import { writeFileSync } from "node:fs"; export default () => writeFileSync(${JSON.stringify(ran)}, "");`;
  writeFile(join(cwd, ".pi/extensions/own.js"), source);

  const { skills, extensions, problems } = await api.list_resources({ cwd });
  expect(skills).toMatchObject([{ name: "tidy", description: "Tidies up", scope: "user" }]);
  expect(extensions.filter(({ scope }) => scope !== "built-in")).toMatchObject([
    { name: "greet", description: "Adds /greet" },
  ]);
  expect(problems).toMatchObject([
    { message: expect.stringMatching(/broken\.js.*no such thing/), isFatal: true },
    { message: expect.stringContaining("not trusted"), isFatal: false },
    { path: blank, isFatal: false },
  ]);
  expect(existsSync(ran)).toBe(false);
});
