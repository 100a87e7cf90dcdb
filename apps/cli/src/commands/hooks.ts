import type { HookAgent } from "@offshoot/hooks";
import { hooks as operations, perform } from "@offshoot/rpc/internal";
import type { GlobalOptions } from "../support/context.ts";
import { HOOK_SOURCES } from "../support/hook-sources.ts";
import { openService } from "../support/service.ts";
import { printResult } from "../terminal/output.ts";
import { hookLines } from "../views/hooks.ts";

const OPERATION_OF = { install: "install_hooks", remove: "remove_hooks", status: "get_hooks" } as const;

export async function hooks(
  action: keyof typeof OPERATION_OF,
  options: GlobalOptions & { agent?: HookAgent },
): Promise<void> {
  await using service = openService(options, undefined, HOOK_SOURCES);
  const status = await perform(service, operations[OPERATION_OF[action]], { agent: options.agent });
  printResult(options, status, () => hookLines(action, status));
}
