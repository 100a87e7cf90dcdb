import { SHARING } from "@offshoot/client/internal";
import type { Sharing } from "@offshoot/sharing";
import { requireFolder } from "../folders.ts";
import { importOptionsOf } from "../sessions/following.ts";
import type { SessionService } from "../sessions/service.ts";
import { implement } from "./perform.ts";

/** Imported here, so that other commands start without it. */
async function sharingOf(service: SessionService): Promise<Sharing> {
  const { Sharing } = await import("@offshoot/sharing");
  const { store, hasTerminal: mayPrompt } = service;
  return new Sharing({ store, mayPrompt, onLocked: importOptionsOf(service).onLocked });
}

export const sharing = implement(SHARING, {
  push: async ({ sessionId, ...options }, { service, signal, onProgress }) =>
    (await sharingOf(service)).push(await service.read(sessionId), { ...options, signal, onProgress }),

  pull: async ({ cwd, ...options }, { service, signal, onProgress }) =>
    (await sharingOf(service)).pull({ ...options, cwd: requireFolder(cwd), signal, onProgress }),

  take_down: async ({ sessionId, ...options }, { service, signal, onProgress }) =>
    (await sharingOf(service)).takeDown(sessionId, { ...options, signal, onProgress }),

  get_shared_places: async ({ sessionId }, { service }) => ({
    places: (await sharingOf(service)).placesOf(await service.read(sessionId)),
  }),

  list_remotes: async ({ cwd }, { service }) => (await sharingOf(service)).remotesOf(cwd),
});
