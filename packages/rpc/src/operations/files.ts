import { existsSync } from "node:fs";
import { FILES } from "@offshoot/client/internal";
import { previewForkWorktree, SessionFiles, sessionStatus } from "@offshoot/session-files";
import { listFiles, readLines } from "@offshoot/workspace";
import { requireFolder, requireInside } from "../folders.ts";
import type { SessionService } from "../sessions/service.ts";
import { implement } from "./perform.ts";

export const files = implement(FILES, {
  list_files: async ({ sessionId }, { service }) => listFiles(await folderOf(service, sessionId)),

  read_file: async ({ sessionId, path }, { service }) => ({
    lines: readLines(requireInside(await folderOf(service, sessionId), path)),
  }),

  list_changes: async ({ sessionId, entryId }, { service }) => ({
    files: await (await filesOf(service, sessionId)).changes(entryId),
  }),

  get_status: async ({ sessionId }, { service }) =>
    sessionStatus(await service.read(sessionId), service.store.options),

  get_diff: async ({ sessionId, entryId, position, ...options }, { service }) =>
    (await filesOf(service, sessionId)).diff({ entryId, position }, options),

  get_drift: async ({ sessionId, ...point }, { service }) => ({
    files: (await (await filesOf(service, sessionId)).drift(point)) ?? null,
  }),

  preview_worktree: async ({ sessionId, ...point }, { service }) => {
    const { engine, store } = service;
    const trusts = engine?.trusts?.bind(engine);
    return previewForkWorktree(await service.read(sessionId), { ...point, trusts, store: store.options });
  },
});

async function filesOf(service: SessionService, sessionId: string): Promise<SessionFiles> {
  return new SessionFiles(await service.read(sessionId), service.store.options);
}

/** The session's folder, which comes back first if it is a worktree that has been freed. */
async function folderOf(service: SessionService, sessionId: string): Promise<string> {
  const { cwd } = service.info(sessionId);
  if (!existsSync(cwd)) await (await filesOf(service, sessionId)).bringBack();
  return requireFolder(cwd);
}
