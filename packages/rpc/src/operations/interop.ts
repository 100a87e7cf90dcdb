import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, sep } from "node:path";
import {
  exportBranch,
  exportFormatSchema,
  findForeignStores,
  type ImportOptions,
  type ImportResult,
  importAll,
  importSessions,
} from "@offshoot/interop";
import * as z from "zod";
import type { ImportSources } from "../replies.ts";
import { type Operation, operation } from "./operation.ts";

export const exportFormat = exportFormatSchema.default("html");

const uploadSchema = z.object({ name: z.string().max(255), base64: z.string() });
const importSchema = z
  .object({ all: z.literal(true).optional(), files: z.array(uploadSchema).min(1).optional() })
  .refine(({ all, files }) => Boolean(all) !== Boolean(files), "Give either all or files");

export const INTEROP: Record<string, Operation> = {
  find_imports: operation(
    "get /api/import",
    "The stores of Claude Code and Codex on the server's machine",
    z.object({}),
    (): ImportSources => ({
      stores: findForeignStores().map(({ files, ...store }) => ({ ...store, fileCount: files.length })),
    }),
  ),

  import: operation(
    "post /api/import",
    "Import all that is in those stores, or the files that are sent",
    importSchema,
    ({ files }, { service, signal, progress }) => {
      const options = { store: service.store, signal, onProgress: progress };
      return files ? importUploads(files, options) : importAll(options);
    },
  ),

  export: operation(
    "post /api/sessions/:id/export",
    "One branch as text, with a report of what was masked",
    z.object({ format: exportFormat, leafId: z.string().optional(), mask: z.boolean().optional() }),
    async (options, { service, id, signal }) => exportBranch(await service.read(id), { ...options, signal }),
  ),
};

/** A caller cannot name a file on this machine, so it sends the bytes. They keep their names, by which Codex's files find each other. */
async function importUploads(
  files: readonly z.infer<typeof uploadSchema>[],
  options: ImportOptions,
): Promise<ImportResult> {
  const folder = mkdtempSync(join(tmpdir(), "offshoot-upload-"));
  try {
    const paths: string[] = [];
    for (const { name, base64 } of files) {
      const safe = basename(name)
        .replace(/[^\w.-]/g, "_")
        .replace(/^\.*$/, "file")
        .slice(-200);
      // The disk is asked, since on macOS and Windows names that differ only in case are one name.
      paths.push(join(folder, existsSync(join(folder, safe)) ? `${paths.length}-${safe}` : safe));
      writeFileSync(paths.at(-1) ?? "", base64, { encoding: "base64", mode: 0o600 });
    }
    const { imported, warnings, failed, stopped } = await importSessions(paths, options);
    const named = <Item extends { source: string }>(item: Item): Item => ({
      ...item,
      source: basename(item.source),
    });
    return {
      imported: imported.map(named),
      warnings: warnings.map(named),
      failed: failed.map((failure) => ({
        ...named(failure),
        message: failure.message.replaceAll(folder + sep, ""),
      })),
      stopped,
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
