import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { look, readJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { parse, stringify } from "smol-toml";
import * as z from "zod";
import { type AgentHome, type HomeRequest, pick, share } from "./agent-home.ts";

const SHARED_FILES = ["AGENTS.md", "AGENTS.override.md", "rules"];
/** Servers, hooks and plugins need files that are hidden, and may hold keys. */
const SHARED_SETTINGS =
  /^(model(?!_providers$)(?!.*_(file|json)$)\w*|approval_policy|personality|service_tier|web_search|developer_instructions|project_doc_\w+|projects|tools)$/;
const SHARED_OF_PROVIDER = /^(name|wire_api|query_params|\w+_retries|\w+_ms)$/;

const OPENAI = "https://api.openai.com/v1";

const texts = z.record(z.string(), z.string());
const providerSchema = z.looseObject({
  base_url: z.string().optional(),
  env_key: z.string().optional(),
  experimental_bearer_token: z.string().optional(),
  requires_openai_auth: z.boolean().optional(),
  http_headers: texts.optional(),
  env_http_headers: texts.optional(),
});
const configSchema = z.looseObject({
  model_provider: z.string().default("openai"),
  model_providers: z.record(z.string(), providerSchema).default({}),
  openai_base_url: z.string().optional(),
  chatgpt_base_url: z.string().default("https://chatgpt.com/backend-api"),
  features: z.looseObject({}).default({}),
  profile: z.string().optional(),
  profiles: z.record(z.string(), z.looseObject({})).default({}),
});
const authSchema = z.object({
  auth_mode: z.string().nullish(),
  OPENAI_API_KEY: z.string().nullish(),
  tokens: z.object({ access_token: z.string(), account_id: z.string().nullish() }).nullish(),
});

type Config = z.infer<typeof configSchema>;
type Provider = z.infer<typeof providerSchema>;

interface SignIn {
  key?: string | (() => string);
  /** Where it is good, unless the provider names another place. */
  url: string;
  headers?: Record<string, string>;
}

/** Whatever the user's provider and sign-in, Codex is given the gateway's address and a stand-in for a key. */
export function makeCodexHome({ folder, env: outside, gateway }: HomeRequest): AgentHome {
  const usersFolder = outside.CODEX_HOME || join(outside.HOME ?? homedir(), ".codex");
  const config = readConfig(join(usersFolder, "config.toml"));
  const provider = providerOf(config);
  const { key, url, headers } = provider.requires_openai_auth
    ? storedSignIn(join(usersFolder, "auth.json"), config)
    : providersSignIn(provider, outside);
  const fromEnv = Object.entries(provider.env_http_headers ?? {}).filter(([, name]) => outside[name]);
  const address = gateway.leadTo(provider.base_url ?? url, {
    ...headers,
    ...provider.http_headers,
    ...Object.fromEntries(fromEnv.map(([header, name]) => [header, outside[name] ?? ""])),
  });

  const standIn = key && gateway.standInFor(key);
  if (standIn) writeFileSync(join(folder, "auth.json"), JSON.stringify({ OPENAI_API_KEY: standIn }));
  const confined = {
    ...pick(provider, (setting) => SHARED_OF_PROVIDER.test(setting)),
    base_url: address,
    ...(standIn && { experimental_bearer_token: standIn }),
  };
  const own = {
    ...pick(config, (setting) => SHARED_SETTINGS.test(setting)),
    // A transcript names its provider, so the name stays. Codex's own entry for OpenAI takes only an address.
    ...(config.model_provider === "openai"
      ? { openai_base_url: address, cli_auth_credentials_store: "file" }
      : { model_providers: { [config.model_provider]: confined } }),
    // Codex's own sandbox cannot start inside ours.
    sandbox_mode: "danger-full-access",
    // These would each call a host that is not allowed.
    features: { ...config.features, plugins: false, apps: false },
    check_for_update_on_startup: false,
    analytics: { enabled: false },
  };
  writeFileSync(join(folder, "config.toml"), stringify(own));
  const shared = share(usersFolder, folder, SHARED_FILES);
  return { env: { CODEX_HOME: folder }, usersFolder, shared, transcriptDepth: 5 };
}

function readConfig(path: string): Config {
  try {
    const config = configSchema.parse(look(path) ? parse(readFileSync(path, "utf8")) : {});
    return configSchema.parse({ ...config, ...config.profiles[config.profile ?? ""] });
  } catch (cause) {
    throw new OffshootError("ENGINE_FAILED", `${path} cannot be read. Mend it, then try again.`, { cause });
  }
}

function providerOf({
  model_provider: name,
  model_providers: named,
  openai_base_url: url,
}: Config): Provider {
  if (name === "openai") return { base_url: url, requires_openai_auth: true };
  const provider = named[name];
  if (provider && !provider.auth) return provider;
  throw new OffshootError(
    "SANDBOX_UNAVAILABLE",
    `Codex cannot reach its provider ${name} from a sandbox. Name one under model_providers with a base_url and, if it needs a key, an env_key.`,
  );
}

function providersSignIn(
  { env_key: name, experimental_bearer_token: token }: Provider,
  env: NodeJS.ProcessEnv,
): SignIn {
  if (name && !env[name])
    throw new OffshootError("AGENT_SIGNED_OUT", `Codex needs its key in ${name}. Set that, then try again.`);
  return { key: name ? env[name] : token, url: OPENAI };
}

function storedSignIn(path: string, config: Config): SignIn {
  const { auth_mode: mode, OPENAI_API_KEY: key, tokens } = readJson(path, authSchema) ?? {};
  if (key && (!tokens || mode !== "chatgpt")) return { key, url: OPENAI };
  if (!tokens)
    throw new OffshootError(
      "AGENT_SIGNED_OUT",
      `A sandbox takes Codex's sign-in from ${path}, which has none. Run \`codex login\`, with cli_auth_credentials_store set to "file".`,
    );
  return {
    key: () => (readJson(path, authSchema)?.tokens ?? tokens).access_token,
    url: `${config.chatgpt_base_url.replace(/\/$/, "")}/codex`,
    headers: tokens.account_id ? { "chatgpt-account-id": tokens.account_id } : {},
  };
}
