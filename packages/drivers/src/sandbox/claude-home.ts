import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { readJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import { type AgentHome, type HomeRequest, pick, share } from "./agent-home.ts";

const SHARED_FILES = ["CLAUDE.md", "agents", "commands", "output-styles", "rules", "skills"];
/** Hooks, plugins and servers need files that are hidden, and may hold keys. Claude Code's own sandbox cannot start inside ours. */
const SHARED_SETTINGS =
  /^(model|effortLevel|alwaysThinkingEnabled|permissions|outputStyle|language|attribution|includeCoAuthoredBy)$/;
const OWN_VARIABLE =
  /^(ANTHROPIC_\w*MODEL\w*|ANTHROPIC_BETAS|CLAUDE_CODE_\w+|DISABLE_\w+|MAX_\w+_TOKENS|BASH_\w+_(MS|LENGTH)|API_TIMEOUT_MS)$/;
const SECRET_OR_PLACE = /KEY|TOKEN(?!S)|SECRET|PASS|CERT|DIR$/;
const KEY_VARIABLES = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"];
const CLOUD_VARIABLES = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];

const settingsSchema = z.looseObject({ env: z.record(z.string(), z.coerce.string()).optional() });
const stateSchema = z.object({ primaryApiKey: z.string().nullish() });
const credentialsSchema = z.object({
  claudeAiOauth: z.object({
    accessToken: z.string(),
    expiresAt: z.number().nullish(),
    scopes: z.array(z.string()).optional(),
    subscriptionType: z.string().nullish(),
    rateLimitTier: z.string().nullish(),
  }),
});

export function makeClaudeHome({ folder, env: outside, gateway }: HomeRequest): AgentHome {
  const home = outside.HOME ?? homedir();
  const usersFolder = outside.CLAUDE_CONFIG_DIR || join(home, ".claude");
  const write = (name: string, value: object): void =>
    writeFileSync(join(folder, name), JSON.stringify(value));
  const settings = readJson(join(usersFolder, "settings.json"), settingsSchema) ?? {};
  const state = readJson(join(outside.CLAUDE_CONFIG_DIR || home, ".claude.json"), stateSchema);
  const given: NodeJS.ProcessEnv = { ...outside, ...settings.env };
  const readSignIn = (): z.infer<typeof credentialsSchema>["claudeAiOauth"] | undefined =>
    readJson(join(usersFolder, ".credentials.json"), credentialsSchema)?.claudeAiOauth;
  const signIn = readSignIn();
  const hasKey = KEY_VARIABLES.some((name) => given[name]);

  const cloud = CLOUD_VARIABLES.find((name) => !/^(0|false|)$/.test(given[name] ?? ""));
  const unusable = cloud ?? (settings.apiKeyHelper && !hasKey ? "apiKeyHelper" : undefined);
  if (unusable)
    throw new OffshootError(
      "SANDBOX_UNAVAILABLE",
      `Claude Code cannot sign in with ${unusable} from a sandbox. Give it ANTHROPIC_API_KEY, or run \`claude auth login\`.`,
    );
  if (!hasKey && !signIn && state?.primaryApiKey) given.ANTHROPIC_API_KEY = state.primaryApiKey;
  if (!hasKey && signIn) {
    // It gets no token to renew the sign-in with, since that would spend the user's own.
    if ((signIn.expiresAt ?? Number.POSITIVE_INFINITY) < Date.now())
      throw new OffshootError(
        "AGENT_SIGNED_OUT",
        "Claude Code's sign-in has run out, and cannot be renewed in a sandbox. Start `claude` once, then try again.",
      );
    const accessToken = gateway.standInFor(() => (readSignIn() ?? signIn).accessToken);
    write(".credentials.json", {
      claudeAiOauth: { ...signIn, accessToken, expiresAt: null, refreshToken: null },
    });
  }
  write(
    "settings.json",
    pick(settings, (name) => SHARED_SETTINGS.test(name)),
  );
  write(".claude.json", { hasCompletedOnboarding: true });

  const keys = KEY_VARIABLES.flatMap((name) =>
    given[name] ? [[name, gateway.standInFor(given[name])]] : [],
  );
  const headers = [...(given.ANTHROPIC_CUSTOM_HEADERS ?? "").matchAll(/^\s*([\w-]+):\s*(.*?)\s*$/gm)];
  return {
    env: {
      ...pick(given, (name) => OWN_VARIABLE.test(name) && !SECRET_OR_PLACE.test(name)),
      ...Object.fromEntries(keys),
      ANTHROPIC_BASE_URL: gateway.leadTo(
        given.ANTHROPIC_BASE_URL || "https://api.anthropic.com",
        Object.fromEntries(headers.map(([, name = "", value = ""]) => [name.toLowerCase(), value])),
      ),
      CLAUDE_CONFIG_DIR: folder,
      CLAUDE_CODE_TMPDIR: folder,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
    usersFolder,
    shared: share(usersFolder, folder, SHARED_FILES),
    transcriptDepth: 3,
  };
}
