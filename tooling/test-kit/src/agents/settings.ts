// What each agent needs in a new home folder to start with no questions, and to talk to the scripted model alone.
import { join } from "node:path";
import { writeFile } from "../scratch.ts";

const KEY = "scripted-key";

/** Writes the settings, and returns the environment that goes with them. */
export function setUpAgents(home: string, url: string, trusted: readonly string[]): Record<string, string> {
  writeFile(
    join(home, ".claude.json"),
    JSON.stringify({
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [KEY], rejected: [] },
      projects: Object.fromEntries(trusted.map((folder) => [folder, { hasTrustDialogAccepted: true }])),
    }),
  );
  writeFile(
    join(home, ".codex/config.toml"),
    `model = "scripted"
model_provider = "scripted"
approval_policy = "never"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false

[analytics]
enabled = false

[model_providers.scripted]
name = "Scripted"
base_url = "${url}/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
${trusted.map((folder) => `\n[projects.${JSON.stringify(folder)}]\ntrust_level = "trusted"\n`).join("")}`,
  );
  const models = [{ id: "one", input: ["text", "image"], contextWindow: 200_000 }];
  writeFile(
    join(home, ".pi/agent/models.json"),
    JSON.stringify({
      providers: { scripted: { baseUrl: url, api: "anthropic-messages", apiKey: KEY, models } },
    }),
  );
  writeFile(
    join(home, ".pi/agent/settings.json"),
    JSON.stringify({ defaultProvider: "scripted", defaultModel: "one", retry: { enabled: false } }),
  );
  return {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_MAX_RETRIES: "0",
    DISABLE_AUTOUPDATER: "1",
    PI_OFFLINE: "1",
  };
}
