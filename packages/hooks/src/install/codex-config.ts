// Codex runs a hook only once its user has trusted it. That is recorded in its config, which is only ever read here.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bestEffort, canonical } from "@offshoot/disk";
import { parse } from "smol-toml";
import * as z from "zod";
import type { HookPosition } from "./hook-entries.ts";

export const HOW_TO_TRUST =
  'Codex runs no hook until you trust it. Start Codex, and at "Hooks need review", or with /hooks, trust the three that run offshoot-hook.';

const configSchema = z.object({
  features: z.object({ hooks: z.boolean().optional(), codex_hooks: z.boolean().optional() }).optional(),
  hooks: z
    .object({
      state: z.record(
        z.string(),
        z.object({ trusted_hash: z.string().optional(), enabled: z.boolean().optional() }),
      ),
    })
    .partial()
    .optional(),
});

export function codexObstacle(
  hooksFile: string,
  positions: readonly HookPosition[],
): { state: "disabled" | "untrusted"; advice: string } | undefined {
  const path = join(dirname(hooksFile), "config.toml");
  const { features, hooks } = bestEffort(() => configSchema.parse(parse(readFileSync(path, "utf8")))) ?? {};
  if ((features?.hooks ?? features?.codex_hooks) === false)
    return {
      state: "disabled",
      advice: `Hooks are turned off under [features] in ${path}. Turn them on there.`,
    };

  // A key is the file, the event, and the positions of the group and of the hook.
  const known = Object.entries(hooks?.state ?? {}).map(([key, state]) => {
    const [, file = "", position] = /^(.*):(\w+:\d+:\d+)$/s.exec(key) ?? [];
    return { ...state, position, isThisFile: canonical(file) === canonical(hooksFile) };
  });
  const states = positions.map(({ event, group, hook }) => {
    const position = `${event.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase()}:${group}:${hook}`;
    return known.find((each) => each.isThisFile && each.position === position);
  });
  if (states.some((state) => state?.enabled === false))
    return {
      state: "disabled",
      advice: "One of them is turned off in Codex. Turn it on there, with /hooks.",
    };
  return states.every((state) => state?.trusted_hash)
    ? undefined
    : { state: "untrusted", advice: HOW_TO_TRUST };
}
