import { findForeignStores } from "@offshoot/interop";
import { isFollowing, setFollowing } from "@offshoot/session-manager";
import { takeIn } from "../support/catch-up.ts";
import { type GlobalOptions, openStore } from "../support/context.ts";
import { warnOfFindings } from "../support/foreign.ts";
import { stopSignal } from "../support/signals.ts";
import { shortPath } from "../terminal/layout.ts";
import { printError, printResult } from "../terminal/output.ts";
import { count } from "../views/words.ts";

export async function follow(turn: "on" | "off" | undefined, options: GlobalOptions): Promise<void> {
  const store = openStore(options);
  if (turn) setFollowing(store, turn === "on");
  const following = isFollowing(store);
  const result = await takeIn(store, stopSignal());
  warnOfFindings(result.warnings);
  for (const failure of result.failed) printError(failure);
  const folders = findForeignStores().flatMap((found) => found.folders);
  printResult(options, { following, folders, ...result }, () => {
    if (!following)
      return ["Following is off. The sessions that are here stay. To turn it on: offshoot follow on"];
    const sessions = store.list().sessions.filter(({ imported }) => imported && !imported.subagent);
    return [
      `Following is on. The sessions of Claude Code and Codex appear as they grow; ${count(sessions.length, "session")} so far.`,
      `These folders are only ever read: ${folders.map(shortPath).join(", ")}`,
      result.stopped ? "It was stopped. The next command goes on from here." : "Next: offshoot list",
    ];
  });
}
