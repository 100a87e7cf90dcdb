import { readFileSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, writeFile } from "@offshoot/test-kit";
import { hasAgents, openAgentBox, shellCall } from "@offshoot/test-kit/agents";
import { expect, it } from "vitest";

const TUTORIAL = readFileSync(join(import.meta.dirname, "../../../docs/tutorial.md"), "utf8");
/** What the model makes of each prompt. Two of them are wrong. */
const SLUGS = {
  "Write the slug function": 'title.toLowerCase().replaceAll(" ", "-")',
  "Make it shorter": "title.toLowerCase()",
  "Use one regex": 'title.replace(/ /g, "-")',
  "Use split and join": 'title.toLowerCase().split(" ").join("-")',
};

it.runIf(hasAgents)(
  "the tutorial leads from hooks to a pushed commit",
  async () => {
    using box = await openAgentBox();
    const [{ cwd }, remote] = [box, scratchFolder()];
    writeFile(join(cwd, "package.json"), '{ "scripts": { "test": "node test.js" } }');
    writeFile(join(cwd, "test.js"), 'require("assert").equal(require("./slug")("A B"), "a-b");');
    git(remote, "init", "--bare");
    for (const args of [
      "config user.name Test",
      "config user.email test@example.com",
      "add .",
      "commit -m Tests",
      `remote add origin ${remote}`,
      "push -u origin main",
    ])
      git(cwd, ...args.split(" "));
    box.model.script = (request) => {
      const { history } = request;
      const since = history.slice(history.findLastIndex(({ role }) => role === "assistant") + 1);
      const prompt = Object.keys(SLUGS).find((each) => since.some(({ text }) => text?.trim().endsWith(each)));
      return prompt
        ? { call: shellCall(request, `echo 'module.exports = (title) => ${SLUGS[prompt]};' > slug.js`) }
        : { text: "Done" };
    };

    const steps = [...TUTORIAL.matchAll(/^```bash\n(.*?)^```/gms)].map(([, commands]) => commands);
    const prelude = 'claude() { command claude --allowedTools Bash "$@"; }';
    const { status, stdout, stderr } = await box.run(["bash", "-ec", [prelude, ...steps].join("\n")]);
    expect(status, stdout + stderr).toBe(0);
    expect(stdout).toMatch(
      /Turn 2 broke it.*winner +Use split and join.*Merged into.*Committed 1 file.*Use split and join/s,
    );
    expect(git(remote, "show", "main:slug.js")).toContain(SLUGS["Use split and join"]);
    expect(git(remote, "for-each-ref", "refs/offshoot")).toContain("refs/offshoot/sessions/");
  },
  240_000,
);
