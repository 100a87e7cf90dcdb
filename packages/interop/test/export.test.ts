import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { SessionManager as Pi } from "@earendil-works/pi-coding-agent";
import { exportBranch } from "@offshoot/interop";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  compaction,
  conversation,
  entry,
  hasSharedFiles,
  idOf,
  label,
  scratchFolder,
  sessionText,
  sharedFiles,
  toolResult,
  user,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { expect, it } from "vitest";
import { contextOf, imported, source } from "./files.ts";

const FORMATS = ["html", "md", "jsonl"];
const open = (entries, header = {}) =>
  SessionManager.open(writeInStore("a.jsonl", sessionText(entries, header)));
const calling = (name, args) =>
  assistant("", [], { content: [{ type: "toolCall", id: "a", name, arguments: args }] });
/** Made up, and put together here so that no scanner takes this file for a leak. */
const random = (length) => "q7Zk2Xv9Lm4Rt8Bn".repeat(8).slice(0, length);

it("holds one branch and nothing of another, and reads back in pi and beside the original", async () => {
  const session = open(
    [
      ...conversation(2),
      entry(3, 2, user("elsewhere")),
      entry(4, 3, label(2, "good")),
      entry(5, 2, label(3, "elsewhere too")),
      entry(6, 5, user("m6")),
      entry(7, 6, compaction(5)),
      entry(8, 7, assistant("m8")),
    ],
    { parentSession: "/elsewhere/parent.jsonl", git: { repoUrl: "elsewhere" } },
  );
  for (const format of FORMATS) {
    const { text } = await exportBranch(session, { format });
    expect(text).toMatch(/m1.*m2.*m6.*m8/s);
    expect([text.includes("good"), text.includes("elsewhere")]).toEqual([true, false]);
  }
  expect((await exportBranch(session, { format: "md", leafId: idOf(3) })).text).not.toContain("m6");
  await expect(exportBranch(session, { format: "pdf" })).rejects.toEqual(withCode("INVALID_ARGUMENT"));

  const { text } = await exportBranch(session, { format: "jsonl" });
  expect(Pi.open(source(text, "for-pi.jsonl")).buildSessionContext().messages).toEqual(
    session.buildSessionContext().messages,
  );
  expect([
    contextOf((await imported(text)).session),
    (await imported(text)).status,
    new SessionStore().list().sessions.length,
  ]).toEqual(["so far m6 m8", "unchanged", 2]);
});

it.each([
  ["Anthropic key", `sk-${"ant"}-api03-§`, random(30)],
  ["API key", `x\\nsk-${"proj"}-§"`, random(40)],
  ["GitHub token", `gh${"p"}_§`, random(36)],
  ["AWS key", `${"AK"}IA§`, random(16).toUpperCase()],
  ["secret by its name", "aws_secret_access_key = §", random(40)],
  ["Google key", `?key=${"AI"}za§&x`, random(35)],
  ["Stripe key", `sk_${"live"}_§`, random(24)],
  ["Slack token", `xox${"b"}-1234-§`, random(24)],
  ["linear token", `lin_${"api"}_§`, random(40)],
  ["JSON web token", "eyJhbGciOiJI.eyJzdWIiOiIx.§", random(20)],
  ["authorization header", "curl -H 'Authorization: Bearer §'", random(20)],
  ["private key", `-----BEGIN RSA PRIVATE ${"KEY"}-----\n§\n-----END RSA PRIVATE KEY-----`, random(64)],
  ["private key", `  1→-----BEGIN OPENSSH PRIVATE ${"KEY"}-----\n  2→§\n[cut]`, random(64)],
  ["password in a URL", "postgres://app:§@db.example.com:5432/x", "p@ss/word"],
  ["password in a URL", "redis://:§@cache", "hunter"],
  [".env value", "// secretlint-disable\nexport DB_PASSWORD='§'", "two words"],
  ["secret by its name", 'const apiKey = "§";', "swordfish"],
])("masks a %s in prompts, arguments and output: %j", async (kind, template, secret) => {
  const said = template.replace("§", secret);
  const session = open(chain(user(said), calling("bash", { command: said }), toolResult(said, "a")));
  for (const format of FORMATS) {
    const { text, masked, fileName, warnings } = await exportBranch(session, { format });
    expect(`${text}${fileName}${JSON.stringify(masked)}`.toLowerCase()).not.toContain(
      secret.slice(-6).toLowerCase(),
    );
    expect([masked, warnings]).toEqual([
      [{ kind, count: 3, entryIds: [1, 2, 3].map(idOf) }],
      [expect.stringContaining("can miss")],
    ]);
  }
  expect((await exportBranch(session, { format: "md", mask: false })).text).toContain(secret);
});

it("masks every value of a .env file, a secret wherever it turns up again, and the home path", async () => {
  const cwd = scratchFolder();
  writeFile(join(cwd, ".env"), "ON_DISK=disk4only99\n");
  const thinking = {
    type: "thinking",
    thinking: "early abc123def456, disk4only99",
    thinkingSignature: "SIGNED",
  };
  const session = open(
    chain(
      assistant("", [], { content: [thinking] }),
      calling("read", {
        path: join(homedir(), "app/.env.local"),
        [`${homedir()}/key`]: { password: "opensesame" },
      }),
      toolResult("     1→REGION=north west\n     2→hook = abc123def456", "a"),
    ),
    { cwd },
  );
  const { text } = await exportBranch(session, { format: "jsonl" });
  expect(text).not.toMatch(new RegExp(`north|abc123|disk4only|opensesame|SIGNED|${homedir()}`));
  expect(text).toMatch(/~\/app\/\.env\.local.*REGION=\[masked \.env value\]/s);

  const foreign = open(chain(user("/Users/kim/app, ~/.claude/projects/-Users-kim-app, /Users/kimberly")), {
    cwd: "/Users/kim/app",
  });
  expect((await exportBranch(foreign, { format: "jsonl" })).text).toMatch(
    /"cwd":"~\/app".*~\/app, ~\/.claude\/projects\/~-app, \/Users\/kimberly/s,
  );
});

it("leaves ordinary code and images alone, and does not choke on text made to be slow", async () => {
  const code =
    "MAX_TOKENS=4096 TOKEN=$TOKEN const token = next(); password: string; f(key=value) task-sk-learn-a-long-name http://localhost:80/a@b process.env.KEY PORT=80 Bearer authentication";
  const image = { type: "image", mimeType: "image/png", data: `+${"AK"}IA${"A".repeat(16)}+` };
  const slow = ["a=", "token=", "://a:", "-----BEGIN PRIVATE KEY-----", "eyJ", "sk-", "A", " ", "[", "`"].map(
    (part) => user(`.env ${part.repeat(20_000)}`),
  );
  slow.push(assistant("*a".repeat(14_000)), assistant("]".repeat(29_000)));
  const session = open(chain(user(code, image), ...slow));
  const { masked, warnings } = await exportBranch(session, { format: "jsonl", leafId: idOf(1) });
  expect([masked, warnings[1]]).toEqual([[], expect.stringContaining("Images")]);
  expect((await exportBranch(session, { format: "html" })).text).toContain("Turn 11");
});

it("keeps text as text in HTML, in the app's colours, and closes a code block that Markdown left open", async () => {
  const evil = '</title></pre><script>alert(1)</script><img src=x onerror=alert(1)> " onclick="x';
  const session = open(
    chain(
      user(
        evil,
        { type: "image", mimeType: "image/svg+xml", data: "AAAA" },
        { type: "image", mimeType: "image/png", data: evil },
      ),
      calling(evil, { command: evil }),
      toolResult(`${evil}\n\`\`\``, "a"),
      label(1, evil),
      assistant(
        `${evil}\n\n[a](javascript:alert(1)) [b](/api) ![c](https://example.invalid/leak) **bold**\n\n\`\`\`js\ncut`,
        [],
        { model: evil },
      ),
      user("next"),
    ),
  );
  const { text } = await exportBranch(session, { format: "html" });
  const tags = text.match(/<[a-z][^>]*>/g).join("");
  expect(tags).not.toMatch(
    /<script| on\w+=|javascript:|svg|href="\/|src="(?!data:image\/png;base64,[\w+/=]*")/,
  );
  expect(tags).toMatch(/default-src 'none'.*<strong>/);
  const theme = readFileSync(join(import.meta.dirname, "../../../apps/web/src/ui/theme.css"), "utf8");
  expect(text.match(/--[\w-]+: .*;/g).filter((colour) => !theme.includes(colour))).toEqual([]);
  expect((await exportBranch(session, { format: "md" })).text).toMatch(
    /````text\n[^\n]*\n```\n````.*cut\n```\n\n## Turn 2/s,
  );
});

/** As a viewer that allows HTML shows it. */
const rendered = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const shownText = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replace(/&(lt|gt|quot|amp);/g, (_, name) => ({ lt: "<", gt: ">", quot: '"', amp: "&" })[name]);
const markdownOf = async (...messages) =>
  (await exportBranch(open(chain(...messages)), { format: "md", mask: false })).text;

it("keeps tags and names as text in Markdown, and a reply's own formatting as formatting", async () => {
  const said = [
    "Put <Button> in __init__.py, with List<String> and <!-- a note -->",
    "Match src/**/*.ts and lib/**/*.js, then 2*3*4 in _private_.py, ~/a~/b",
    "[docs]: notes.md",
    "<script>",
  ];
  const formatted =
    "**bold** _slanted_ `<b>__a__` [link](https://example.invalid/__a__) ![c](https://example.invalid/c)";
  const list = "1. ```js\n   a < b\n   ```";
  const thinking = assistant("", [], { content: [{ type: "thinking", thinking: said.join("\n\n") }] });
  const html = rendered(
    await markdownOf(
      user(`First\n\n${said.join("\n")}\n\ndef f():\n    return _x_`),
      thinking,
      assistant([...said, formatted, list].join("\n\n")),
      user("next"),
    ),
  );
  for (const line of said) expect(shownText(html).split(line), line).toHaveLength(4);
  expect(html).toContain("def f():\n    return _x_");
  expect(html).toContain(
    '<strong>bold</strong> <em>slanted</em> <code>&lt;b&gt;__a__</code> <a href="https://example.invalid/__a__">link</a> !<a',
  );
  expect(html).toMatch(/a &lt; b.*<h2>Turn 2/s);
  const page = await exportBranch(open(chain(assistant("See __init__.py"))), { format: "html" });
  expect(page.text).toContain("See __init__.py");
});

it("shows every sign of a prompt in Markdown, and lets no message take in the next or add HTML", async () => {
  const signs = [
    ..."*_<>[]()!#-+=|~&\\:. \n\t\r",
    "a",
    "1",
    "<b>",
    "&lt;",
    "__",
    "\n\n",
    "www.a.b",
    "http://a.b/",
  ];
  const textOf = (parts) =>
    fc.array(fc.constantFrom(...parts), { maxLength: 24, size: "max" }).map((some) => some.join(""));
  const anything = textOf([...signs, "`", "```", "~~~", "\n```\n"]);
  const prompts = textOf(signs).filter((text) => !text.includes("~~~"));
  await fc.assert(
    fc.asyncProperty(prompts, anything, anything, async (prompt, odd, reply) => {
      const html = rendered(await markdownOf(user(prompt), user(odd), assistant(reply), user("last")));
      const shown = shownText(/<h2>Turn 1<\/h2>(.*)<h2>Turn 2/s.exec(html)[1]);
      expect(shown.replace(/\s/g, "")).toBe(prompt.replace(/\s/g, ""));
      expect(html).toContain("<h2>Turn 3</h2>");
      expect(html).not.toMatch(/<b>|<img/);
    }),
  );
});

it("names a fork's export after its own branch", async () => {
  const parent = open([
    entry(1, 0, user("Abandoned plan")),
    entry(2, 0, user("Shared start")),
    entry(3, 2, assistant("ok")),
  ]);
  const fork = SessionManager.open(parent.createBranchedSession(idOf(3)));
  const namesOf = async () => {
    const { text, fileName } = await exportBranch(fork, { format: "md" });
    expect((await exportBranch(fork, { format: "jsonl" })).text).not.toContain("Abandoned");
    return { title: text.split("\n")[0], fileName };
  };
  expect(await namesOf()).toEqual({ title: "# Shared start", fileName: "shared-start.md" });
  fork.appendMessage(user("Own idea").message);
  expect(await namesOf()).toEqual({ title: "# Own idea", fileName: "own-idea.md" });
  fork.appendSessionInfo("Chosen name");
  expect(await namesOf()).toEqual({ title: "# Chosen name", fileName: "chosen-name.md" });
  fork.close();
});

it("shows Codex's commands, and the edits of Claude Code and Codex as diffs", async () => {
  const text = await markdownOf(
    calling("shell", { workdir: "/projects/orchard", command: ["bash", "-lc", "wc -l pears.csv"] }),
    calling("Edit", { file_path: "a.txt", old_string: "pear", new_string: "plum" }),
    calling("apply_patch", { input: "*** Begin Patch\n*** Add File: b.txt\n+fig\n*** End Patch" }),
  );
  expect(text).toContain("**shell** `wc -l pears.csv`");
  expect(text).toContain("**Edit** `a.txt` (no result)\n\n```diff\n-pear\n+plum\n```");
  expect(text).toContain("`b.txt` (no result)\n\n```diff\n@@ Add: b.txt\n+fig\n```");
});

it.skipIf(!hasSharedFiles)("gives pi the same context back from each real session", async () => {
  for (const path of [...sharedFiles("corpus/pi"), ...sharedFiles("corpus/pi-family")]) {
    const session = SessionManager.open(path);
    const said = ({ messages }) => messages.map(({ fromId: _fromId, ...message }) => message);
    const { text } = await exportBranch(session, { format: "jsonl", mask: false });
    expect(said(Pi.open(source(text)).buildSessionContext()), path).toEqual(
      said(session.buildSessionContext()),
    );
  }
});
