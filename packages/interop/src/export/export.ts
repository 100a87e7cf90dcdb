import { Pace } from "@offshoot/disk";
import { OffshootError, type SessionEntry } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import * as z from "zod";
import { type Branch, branchOf } from "./branch.ts";
import { type Masked, Masker } from "./masking/masker.ts";
import { documentOf } from "./messages.ts";

/** An export is one string, and this leaves room for the largest that there can be. */
const MOST_CHARACTERS = 256 * 2 ** 20;
const MEDIA_TYPES = { html: "text/html", md: "text/markdown", jsonl: "application/jsonl" };

export const exportFormatSchema = z.enum(["html", "md", "jsonl"]);
export type ExportFormat = z.infer<typeof exportFormatSchema>;

export interface ExportOptions {
  format: ExportFormat;
  /** The branch that ends here; by default the active one. A prompt takes its whole turn. */
  leafId?: string;
  /** False leaves secrets and the home path as they are. */
  mask?: boolean;
  signal?: AbortSignal;
}

export interface Exported {
  format: ExportFormat;
  text: string;
  /** A name to save it under. */
  fileName: string;
  mediaType: string;
  masked: Masked[];
  /** What to know before sharing it. */
  warnings: string[];
}

export async function exportBranch(
  session: SessionManager,
  { format, leafId, mask = true, signal }: ExportOptions,
): Promise<Exported> {
  if (!exportFormatSchema.safeParse(format).success)
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `${JSON.stringify(format)} is not a format. Use html, md or jsonl.`,
    );
  const { tree } = session;
  const position = leafId !== undefined && tree.kindOf(leafId) === "user" ? "after" : "at";
  const branch = branchOf(session, tree.cut({ entryId: leafId, position }, session.getLeafId()).leafId);
  const pace = new Pace(signal);
  const masker = mask ? new Masker(branch.header.cwd) : undefined;
  const hasImages = await survey(branch, masker, pace);

  const entries: SessionEntry[] = [];
  for (const entry of branch.entries()) {
    entries.push(masker?.mask(entry) ?? entry);
    if (pace.isDue) await pace.pause();
  }
  const cwd = masker?.maskText(branch.header.cwd) ?? branch.header.cwd;
  const document = documentOf(entries, cwd, mask, branch.titleId);
  let text: string;
  if (format === "jsonl")
    text = [{ ...branch.header, cwd }, ...entries].map((record) => `${JSON.stringify(record)}\n`).join("");
  // The Markdown parser is loaded only here, so that an import does without its memory.
  else if (format === "md") text = (await import("./markdown.ts")).toMarkdown(document);
  else text = await (await import("./html.ts")).toHtml(document, pace);

  const warnings = [
    mask
      ? "Masking can miss things. Read it before you share it."
      : "Nothing was masked: it may hold secrets.",
    hasImages && format !== "md" && "Images go along as they are: nothing in them is masked.",
    branch.summaries > 0 && "This branch holds a summary of another that was left, and that goes along.",
  ];
  const name =
    document.title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60)
      .toWellFormed() ?? "session";
  return {
    format,
    text,
    fileName: `${name}.${format}`,
    mediaType: MEDIA_TYPES[format],
    masked: masker?.report() ?? [],
    warnings: warnings.flatMap((warning) => warning || []),
  };
}

/** Refuses a branch that is too large, teaches the masker, and returns whether there are images. */
async function survey(branch: Branch, masker: Masker | undefined, pace: Pace): Promise<boolean> {
  let [size, hasImages] = [0, false];
  for (const entry of branch.entries()) {
    const line = JSON.stringify(entry);
    size += line.length;
    hasImages ||= line.includes('"type":"image"');
    if (size > MOST_CHARACTERS)
      throw new OffshootError(
        "LIMIT_EXCEEDED",
        `A branch of over ${MOST_CHARACTERS / 2 ** 20} MiB cannot be exported. End it at an earlier entry.`,
      );
    if (pace.isDue) await pace.pause();
  }
  for (const entry of masker ? branch.entries() : []) {
    await masker?.learn(entry);
    if (pace.isDue) await pace.pause();
  }
  await masker?.finishLearning();
  return hasImages;
}
