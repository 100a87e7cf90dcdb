// Runs before each test file. Every test gets a home folder of its own, so none can touch the real one.
import { join } from "node:path";
import * as fc from "fast-check";
import { afterEach, beforeEach, vi } from "vitest";
import { removeScratchFolders, scratchFolder } from "./scratch.ts";

fc.configureGlobal({
  seed: Number(process.env.TEST_SEED ?? 1),
  numRuns: Number(process.env.TEST_RUNS ?? 100),
});

const CLEARED = [
  "OFFSHOOT_HOME",
  "OFFSHOOT_URL",
  "CLAUDE_CONFIG_DIR",
  "CODEX_HOME",
  "PI_CODING_AGENT_DIR",
  "PI_CODING_AGENT_SESSION_DIR",
  "LLAMA_BASE_URL",
  ...["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]),
  "XDG_CONFIG_HOME",
  "NO_COLOR",
  "FORCE_COLOR",
  "COLUMNS",
];

beforeEach(() => {
  const home = scratchFolder();
  // With a provider's key, a test could reach a real model.
  const keys = Object.keys(process.env).filter((name) =>
    /API_KEY|TOKEN|^(AWS|AZURE|GOOGLE|GCLOUD|ANTHROPIC|OPENAI)_/.test(name),
  );
  for (const name of [...CLEARED, ...keys]) vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", home);
  vi.stubEnv("USERPROFILE", home);
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(home, ".gitconfig"));
  vi.stubEnv("PI_OFFLINE", "1");
  vi.stubEnv("OFFSHOOT_CHECK_REPLIES", "1");
});

afterEach(removeScratchFolders);
