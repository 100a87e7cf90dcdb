import { bestEffort } from "@offshoot/disk";
import { perform, type SessionService, sharing } from "@offshoot/rpc/internal";
import { SHARING_STAGES } from "@offshoot/session-format/internal/shared";
import type { SharingProgress } from "@offshoot/sharing";
import { commandFor, type GlobalOptions, openSession } from "../support/context.ts";
import { openService } from "../support/service.ts";
import { stopSignal } from "../support/signals.ts";
import { confirm } from "../terminal/ask.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import { progressLine } from "../terminal/progress.ts";
import { pullView, pushedView, pushPreview, takeDownView } from "../views/sharing.ts";

interface RemoteOptions extends GlobalOptions {
  remote?: string;
  bundle?: string;
  remember?: boolean;
  maxMib?: number;
  dryRun?: boolean;
  yes?: boolean;
}

interface PushCommandOptions extends RemoteOptions {
  family?: boolean;
  leaveOut?: string[];
  allow?: string[];
  again?: boolean;
}

type Work = { signal: AbortSignal; onProgress(progress: SharingProgress): void };

export async function push(reference: string, options: PushCommandOptions): Promise<void> {
  const { remote, bundle, remember, maxMib: maxMiB, family, leaveOut, allow, again, dryRun, yes } = options;
  await using service = openSharingService(options);
  const sessionId = service.adopt(openSession(reference, options));
  const request = { sessionId, remote, bundle, remember, maxMiB, family, leaveOut, allow, again };
  const watched = watcher();

  const preview =
    dryRun || yes
      ? undefined
      : await watched((work) => perform(service, sharing.push, { ...request, dryRun: true }, work));
  // With nothing to send, or with a secret, the push itself says so and sends nothing.
  const asks = preview !== undefined && preview.pushed.length > 0 && preview.secrets.length === 0;
  if (asks) {
    printNotes(pushPreview(preview));
    if (!(await confirm(preview.remote.kind === "bundle" ? "Write that?" : "Push that?")))
      return printNotes(["Nothing was pushed."]);
  }
  const result = await watched((work) =>
    perform(service, sharing.push, { ...request, dryRun, expectedPlanId: preview?.planId }, work),
  );
  if (options.json) for (const warning of asks ? [] : result.warnings) warn(warning);
  printResult(options, result, () => [...(asks ? [] : pushPreview(result)), ...pushedView(result)]);
}

export async function pull(sessions: string[], options: RemoteOptions): Promise<void> {
  const { remote, bundle, remember, maxMib: maxMiB, dryRun } = options;
  await using service = openSharingService(options);
  const request = { cwd: process.cwd(), sessions, remote, bundle, remember, maxMiB, dryRun };
  const result = await watcher()((work) => perform(service, sharing.pull, request, work));
  for (const warning of result.warnings) warn(warning);
  for (const { sessionId, message, code } of result.failed)
    warn(`${sessionId} was not pulled. ${message} [${code}]`);
  if (result.failed.length > 0) process.exitCode = 1;
  printResult(options, result, () => pullView(result, (command, id) => commandFor(command, id, options)));
}

export async function unshare(
  reference: string,
  options: RemoteOptions & { forks?: boolean; force?: boolean },
): Promise<void> {
  const { remote, maxMib: maxMiB, forks, force, dryRun, yes } = options;
  await using service = openSharingService(options);
  const sessionId = /^[\w-]+$/.test(reference)
    ? (bestEffort(() => service.store.open(reference).getSessionId()) ?? reference)
    : service.store.open(reference).getSessionId();
  const request = { sessionId, cwd: process.cwd(), remote, maxMiB, forks, force };
  const watched = watcher();

  const preview =
    dryRun || yes
      ? undefined
      : await watched((work) => perform(service, sharing.take_down, { ...request, dryRun: true }, work));
  const asks = preview !== undefined && preview.takenDown.length > 0;
  if (asks) {
    printNotes(takeDownView(preview));
    if (!(await confirm("Take that down?"))) return printNotes(["Nothing was changed."]);
  }
  const result = await watched((work) => perform(service, sharing.take_down, { ...request, dryRun }, work));
  printResult(options, result, () => takeDownView(result).slice(0, asks ? 1 : undefined));
}

function openSharingService(options: GlobalOptions): SessionService {
  const service = openService(options);
  service.hasTerminal = process.stdin.isTTY === true;
  return service;
}

/** Returns a function that runs some work with a line of progress. Ctrl-C stops it. */
function watcher(): <Result>(run: (work: Work) => Promise<Result>) => Promise<Result> {
  const [signal, line] = [stopSignal(), progressLine()];
  const onProgress = ({ stage, done, total }: SharingProgress): void => {
    // Until a transfer has a size, git may be asking for a password on this line.
    if (total === 0) line.end();
    else line.show(`${SHARING_STAGES[stage]}: ${done} of ${total}`, 0);
  };
  return (run) => run({ signal, onProgress }).finally(() => line.end());
}
