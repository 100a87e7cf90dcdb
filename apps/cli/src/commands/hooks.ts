import type { HookAgent } from "@offshoot/hooks";
import { hooks as operations, perform } from "@offshoot/rpc/internal";
import { printResult } from "../terminal/output.ts";
import { hookLines } from "../views/hooks.ts";
import type { GlobalOptions } from "./context.ts";
import { HOOK_SOURCES } from "./extension.ts";
import { openService } from "./service.ts";

const ACTIONS = {
  install: operations.install_hooks,
  remove: operations.remove_hooks,
  status: operations.get_hooks,
};

export async function hooks(
  action: keyof typeof ACTIONS,
  options: GlobalOptions & { agent?: HookAgent },
): Promise<void> {
  await using service = openService(options, undefined, HOOK_SOURCES);
  const status = await perform(service, ACTIONS[action], { agent: options.agent });
  printResult(options, status, () => hookLines(action, status));
}
