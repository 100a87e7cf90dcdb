import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type ExportFormat, exportFormatSchema } from "@offshoot/interop";
import { interop, perform } from "@offshoot/rpc/internal";
import { OffshootError } from "@offshoot/session-format";
import { type GlobalOptions, leafOf } from "../support/context.ts";
import { openToRead } from "../support/foreign.ts";
import { openService } from "../support/service.ts";
import { shortPath } from "../terminal/layout.ts";
import { printJson, printLines, printNotes, printText } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";

interface ExportCommandOptions extends GlobalOptions {
  format?: ExportFormat;
  leaf?: string;
  output?: string;
  mask: boolean;
}

export async function exportSession(reference: string, options: ExportCommandOptions): Promise<void> {
  const { output, mask, json } = options;
  const { session } = await openToRead(reference, options);
  const format =
    options.format ?? exportFormatSchema.options.find((each) => output?.endsWith(`.${each}`)) ?? "md";
  await using service = openService(options);
  const { text, ...exported } = await perform(service, interop.export, {
    sessionId: service.adopt(session),
    format,
    mask,
    leafId: leafOf(session, options),
  });
  // A session's text is never given to a terminal as it is.
  const name = output ?? (process.stdout.isTTY && !json ? exported.fileName : undefined);
  const file = name === undefined || name === "-" ? undefined : save(resolve(name), text);

  const masked = exported.masked.map(({ kind, count }) => `${count} × ${safeLine(kind)}`).join(", ");
  printNotes([
    ...(mask ? [masked ? `Masked: ${masked}.` : "Nothing was found to mask."] : []),
    ...exported.warnings,
  ]);
  if (json) printJson({ ...exported, ...(file ? { file } : { text }) });
  else if (file) printLines([`Wrote ${shortPath(file)}`]);
  else printText(text);
}

function save(file: string, text: string): string {
  try {
    writeFileSync(file, text, { flag: "wx" });
    return file;
  } catch (cause) {
    throw Object(cause).code === "EEXIST"
      ? new OffshootError(
          "FILE_EXISTS",
          `There is already a file at ${file}. Remove it, or name another with --output.`,
        )
      : new OffshootError("IO_ERROR", `Could not write ${file} (${cause}). Name another with --output.`, {
          cause,
        });
  }
}
