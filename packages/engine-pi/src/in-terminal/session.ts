import { existsSync } from "node:fs";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { SessionManager } from "@offshoot/session-manager";
import { HOSTED } from "../checkpoint-hooks.ts";

/** The file of a session that pi itself keeps. Undefined for one in memory, or one that Offshoot runs. */
export function ownFile({ sessionManager }: ExtensionContext): string | undefined {
  return HOSTED in sessionManager ? undefined : sessionManager.getSessionFile();
}

/** pi's session as Offshoot reads it, at pi's cursor. Undefined until pi has saved it. It must not be written. */
export function readSession(context: ExtensionContext): SessionManager | undefined {
  const file = ownFile(context);
  if (!file || !existsSync(file)) return undefined;
  const session = SessionManager.open(file);
  session.branch(context.sessionManager.getLeafId());
  return session;
}

/** Shows a failure to the user, where pi would show a stack. */
export async function reporting<Result>(
  { ui }: ExtensionContext,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    const { message = String(error), detail }: { message?: string; detail?: string } = Object(error);
    ui.notify(printable(detail ? `${message}\n${detail}` : message), "error");
    return undefined;
  }
}

/** File names and prompts may hold what a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, "\uFFFD");
}
