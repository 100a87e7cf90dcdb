import { COMMITS } from "@offshoot/client/internal";
import { Experiments } from "@offshoot/experiments";
import { withParent } from "./experiments.ts";
import { implement } from "./perform.ts";

export const commits = implement(COMMITS, {
  commit: async ({ sessionId, ...options }, { service, signal, onProgress }) =>
    new Experiments(service).commit(await service.read(sessionId), {
      ...options,
      signal,
      onOutput: (output) => onProgress({ output }),
    }),

  merge_and_commit: ({ sessionId, ...options }, { service, signal, onProgress }) =>
    withParent(service, sessionId, (fork, parent) =>
      new Experiments(service).mergeAndCommit(fork, {
        ...options,
        parent,
        signal,
        onOutput: (output) => onProgress({ output }),
      }),
    ),

  get_pull_request: async ({ sessionId }, { service, signal }) =>
    new Experiments(service).pullRequest(await service.read(sessionId), { signal }),
});
