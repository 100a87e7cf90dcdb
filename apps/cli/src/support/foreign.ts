// Commands that take a file of Claude Code's or Codex's in place of a session.
import type { Finding } from "@offshoot/interop";
import { OffshootError } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { shortPath } from "../terminal/layout.ts";
import { printNotes, warn } from "../terminal/output.ts";
import { type GlobalOptions, openSession, openStore } from "./context.ts";

const WARNINGS_SHOWN = 10;

export interface Opened {
  session: SessionManager;
  /** What was wrong with the file. */
  warnings: { code: string; line: number | null; message: string }[];
}

/** A foreign file is converted for the length of the command, and the store is left alone. */
export function openToRead(reference: string, options: GlobalOptions): Promise<Opened> {
  return openAny(reference, options, async ({ openForeign }, path) => {
    const foreign = await openForeign(path);
    process.once("exit", foreign[Symbol.dispose]);
    return foreign;
  });
}

/** A foreign file is imported first, so that what is made from it has a parent. */
export function openToCopy(reference: string, options: GlobalOptions): Promise<Opened> {
  return openAny(reference, options, async ({ importSessions }, path) => {
    const store = openStore(options);
    const { imported, warnings, failed } = await importSessions([path], { store });
    const own = imported.find(({ source }) => source === path);
    if (!own)
      throw new OffshootError(
        failed[0]?.code ?? "NOT_A_SESSION",
        failed[0]?.message ?? `${path} could not be imported.`,
      );
    if (own.status !== "unchanged") printNotes([`Imported ${shortPath(path)}`]);
    return { session: store.open(own.file), warnings };
  });
}

async function openAny(
  reference: string,
  options: GlobalOptions,
  convert: (
    interop: typeof import("@offshoot/interop"),
    path: string,
  ) => Promise<Opened & { warnings: Finding[] }>,
): Promise<Opened> {
  try {
    const session = openSession(reference, options);
    return { session, warnings: session.getDiagnostics() };
  } catch (error) {
    if (!(error instanceof OffshootError && error.code === "NOT_A_SESSION")) throw error;
    const [interop, path] = [await import("@offshoot/interop"), openStore(options).resolve(reference)];
    if ((interop.detectFormat(path) ?? "pi") === "pi") throw error;
    const opened = await convert(interop, path);
    warnOfFindings(opened.warnings);
    return opened;
  }
}

export function warnOfFindings(findings: readonly (Finding & { source?: string })[]): void {
  for (const { source, message, count, line } of findings.slice(0, WARNINGS_SHOWN))
    warn(
      `${source ? `${shortPath(source)}: ` : ""}${message} ${count} found${line ? `, the first on line ${line}` : ""}.`,
    );
  if (findings.length > WARNINGS_SHOWN)
    printNotes([`And ${findings.length - WARNINGS_SHOWN} more warnings, which --json has.`]);
}
