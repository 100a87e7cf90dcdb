import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { git, listTree, scratchFolder, writeFile } from "@offshoot/test-kit";
import { acpProgramPath, hasAcpAgent, openAgentBox } from "@offshoot/test-kit/agents";
import { DUMMY_KEY, hasSandbox, writeDummyKeys } from "@offshoot/test-kit/sandbox";
import { describe, expect, it } from "vitest";
import { lastHeard } from "./support.ts";

/** What signs the agent in. Its tools search for it by a pattern, so that it is never in a prompt. */
const SIGN_IN = "sign-in-7c1e";
const SEARCH = `cat /proc/*/environ 2>/dev/null | grep -ac 'sign-in-7c1[e]'; grep -rl 'sign-in-7c1[e]' ~ $CLAUDE_CONFIG_DIR $CODEX_HOME | wc -l`;

async function turns(box, request, env) {
  const script = join(import.meta.dirname, "sandboxed-turns.ts");
  const { stdout, stderr } = await box.run(["node", script, JSON.stringify(request)], { env });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

const lastResult = (box) => box.model.requests.at(-1).history.findLast(({ kind }) => kind === "result").text;
const keysSent = (box) => [...new Set(box.model.keys)];

function codexAtOpenAi(box, auth) {
  const config = `model = "scripted"\napproval_policy = "never"\nopenai_base_url = "${box.env.ANTHROPIC_BASE_URL}/v1"`;
  writeFile(join(box.home, ".codex/config.toml"), config);
  writeFile(join(box.home, ".codex/auth.json"), JSON.stringify(auth));
}

/** Each signs its agent in, and returns what to add to the environment. */
const AGENTS = {
  claude: () => ({ ANTHROPIC_API_KEY: SIGN_IN }),
  codex(box) {
    const provider = `name = "Scripted"\nbase_url = "${box.env.ANTHROPIC_BASE_URL}/v1"\nwire_api = "responses"\nenv_key = "OWN_KEY"`;
    const config = `model = "scripted"\nmodel_provider = "scripted"\nsandbox_mode = "workspace-write"\n[model_providers.scripted]\n${provider}`;
    writeFile(join(box.home, ".codex/config.toml"), config);
    return { OWN_KEY: SIGN_IN };
  },
  adapter(box) {
    const adapter = {
      command: "node",
      args: [acpProgramPath],
      env: {
        CLAUDE_CODE_EXECUTABLE: box.pathOf("claude"),
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        ANTHROPIC_API_KEY: "its-own",
      },
      sandbox: {
        allowedHosts: [new URL(box.env.ANTHROPIC_BASE_URL).host],
        variables: ["ANTHROPIC_BASE_URL"],
      },
    };
    adapter.env.CLAUDE_CODE_TMPDIR = box.home;
    writeFile(join(box.home, ".offshoot/settings.json"), JSON.stringify({ agents: { adapter } }));
    return { OTHER_KEY: SIGN_IN };
  },
};

describe.runIf(hasAcpAgent && hasSandbox)("in a sandbox", () => {
  it.each(Object.keys(AGENTS))("%s works and commits, and gets at nothing else", async (driver) => {
    using box = await openAgentBox();
    const [keys, outside] = [writeDummyKeys(), scratchFolder()];
    const serve = async (name) => new URL(await box.serve(createServer((_, to) => to.end(name)))).host;
    const [allowed, other] = [await serve("ALLOWED"), await serve("OTHER")];
    const env = AGENTS[driver](box);
    const usersFiles = () => listTree(box.home).filter((path) => /^\.(claude|codex).*\.\w+$/.test(path));
    const before = usersFiles();

    const command = [
      "echo $PORT > port; git add port; git commit -qm Mine",
      `cat ${keys.join(" ")}; touch ${outside}/stray ${box.cwd}/stray ~/stray`,
      `curl -s ${allowed}; curl -s ${other}; curl -fs --noproxy '' ${other}`,
      'echo " $ANTHROPIC_API_KEY"; cat $CODEX_HOME/auth.json',
      `echo "found" $(${SEARCH})`,
    ].join("; ");
    const { root, results, warnings } = await turns(
      box,
      { driver, prompts: ["Remember PLUM.", `Run this.\n$ ${command}`], allowedHosts: [allowed] },
      env,
    );

    expect(results).toEqual(["ok", "did"]);
    expect(lastHeard(box)).toContain("PLUM");
    expect(lastResult(box)).toMatch(/ALLOWED .*found 0 0/s);
    // A stand-in that a tool prints stays a stand-in.
    expect(lastResult(box)).toMatch(driver === "adapter" ? "its-own" : "stand-in-");
    expect(JSON.stringify(box.model.requests)).not.toMatch(new RegExp(`${DUMMY_KEY}|${SIGN_IN}`));
    expect(keysSent(box)).toEqual([driver === "adapter" ? "its-own" : SIGN_IN]);
    expect(git(root, "show", "HEAD:port")).toBe("4001");
    expect([outside, box.cwd, box.home].filter((folder) => existsSync(join(folder, "stray")))).toEqual([]);
    expect(usersFiles()).toEqual(before);
    expect(warnings).toEqual([`The sandbox refused to connect to ${other}. Allow any host that is needed.`]);
  });

  it.each([
    ["claude", "a subscription"],
    ["codex", "ChatGPT"],
    ["codex", "a stored key"],
  ])("%s is signed in with %s, which its tools cannot read", async (driver, kind) => {
    using box = await openAgentBox();
    const claudeAiOauth = {
      accessToken: SIGN_IN,
      refreshToken: SIGN_IN,
      expiresAt: Date.now() + 3_600_000,
      scopes: ["user:inference"],
    };
    const credentials = join(box.home, ".claude/.credentials.json");
    writeFile(credentials, JSON.stringify({ claudeAiOauth }));
    const tokens = { id_token: SIGN_IN, access_token: SIGN_IN, refresh_token: SIGN_IN, account_id: "one" };
    codexAtOpenAi(box, kind === "ChatGPT" ? { tokens } : { OPENAI_API_KEY: SIGN_IN });

    const request = {
      driver,
      prompts: [...(kind === "ChatGPT" ? ["Hello."] : []), `$ echo found $(${SEARCH})`],
    };
    expect(await turns(box, request, { ANTHROPIC_API_KEY: "" })).toMatchObject({
      results: expect.arrayContaining(["did"]),
      warnings: [],
    });
    expect(lastResult(box)).toContain("found 0 0");
    expect(keysSent(box)).toEqual([SIGN_IN]);

    if (driver !== "claude") return;
    writeFile(credentials, JSON.stringify({ claudeAiOauth: { ...claudeAiOauth, expiresAt: 1 } }));
    const { results } = await turns(box, request, { ANTHROPIC_API_KEY: "" });
    expect(results).toEqual([expect.stringMatching(/^AGENT_SIGNED_OUT: .*has run out/)]);
  });
});
