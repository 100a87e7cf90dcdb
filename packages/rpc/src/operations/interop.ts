import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, sep } from "node:path";
import { INTEROP } from "@offshoot/client/internal";
import {
  exportBranch,
  findForeignStores,
  handOff,
  type ImportOptions,
  type ImportResult,
  importAll,
  importSessions,
} from "@offshoot/interop";
import { isFollowing, setFollowing } from "@offshoot/session-manager";
import { requireFolder } from "../folders.ts";
import { importOptionsOf } from "../sessions/following.ts";
import { implement } from "./perform.ts";
import { watchSetUp } from "./watch-set-up.ts";

export const interop = implement(INTEROP, {
  find_imports: (_, { service }) => ({
    following: isFollowing(service.store),
    stores: findForeignStores().map(({ files, ...store }) => ({ ...store, fileCount: files.length })),
  }),

  import: ({ files }, { service, signal, onProgress }) => {
    const options = { ...importOptionsOf(service), signal, onProgress };
    return files ? importUploads(files, options) : importAll(options);
  },

  set_following: ({ following }, { service }) => {
    setFollowing(service.store, following);
    return { following };
  },

  export: async ({ sessionId, ...options }, { service, signal }) =>
    exportBranch(await service.read(sessionId), { ...options, signal }),

  handoff: async ({ sessionId, cwd, worktree, setup, ...options }, { service, signal, onProgress }) => {
    const { engine, store } = service;
    const handoff = await handOff(await service.read(sessionId), {
      ...options,
      cwd: cwd === undefined ? cwd : requireFolder(cwd),
      worktree: (worktree ?? setup !== undefined) && {
        command: setup,
        trusts: engine?.trusts?.bind(engine),
        ...watchSetUp({ signal, onProgress }),
      },
      store: store.options,
      signal,
    });
    service.noteSession(handoff.sessionId, handoff.file);
    return handoff;
  },
});

/** A caller cannot name a file on this machine, so it sends the bytes. They keep their names, by which Codex's files find each other. */
async function importUploads(
  files: readonly { name: string; base64: string }[],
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
