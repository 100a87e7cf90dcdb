import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bestEffort } from "@offshoot/disk";
import { decodeText } from "@offshoot/session-format/internal/shared";
import { parse } from "smol-toml";
import * as z from "zod";
import { codexHome } from "../../import/sources.ts";

const choicesSchema = z.object({
  model_provider: z.string().optional().catch(undefined),
  model_context_window: z.number().positive().optional().catch(undefined),
});
const configSchema = choicesSchema.extend({
  profile: z.string().optional().catch(undefined),
  profiles: z.record(z.string(), choicesSchema).optional().catch(undefined),
});

/** What the user's `config.toml` chooses. Codex lists and resumes a thread under the provider that it names. */
export function codexSettings(): { provider: string; window: number | undefined } {
  const config = bestEffort(() =>
    configSchema.parse(parse(decodeText(readFileSync(join(codexHome(), "config.toml"))))),
  );
  const profile = config?.profiles?.[config.profile ?? ""];
  return {
    provider: profile?.model_provider ?? config?.model_provider ?? "openai",
    window: profile?.model_context_window ?? config?.model_context_window,
  };
}
