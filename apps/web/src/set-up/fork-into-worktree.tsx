import type { DataOf, Transcript } from "@offshoot/client";
import type { Point } from "@offshoot/session-format";
import { server } from "../data/api.ts";
import { ask } from "../ui/overlay.tsx";
import { SetUpOffer } from "./set-up-offer.tsx";
import { showingSetUp } from "./show-set-up.tsx";

/** Offers a set-up command where the project needs one, and shows it as it runs. Undefined if the user backs out. */
export async function forkIntoWorktree(
  { id: sessionId, cwd }: Transcript["info"],
  point: Point,
): Promise<DataOf<"fork"> | undefined> {
  const preview = await server.preview_worktree({ sessionId, ...point });
  const chosen = preview.suggestedSetUp
    ? await ask<{ command?: string }>((answers) => <SetUpOffer preview={preview} cwd={cwd} {...answers} />)
    : {};
  if (!chosen) return undefined;
  return showingSetUp(
    (onProgress) =>
      server.fork({ sessionId, ...point, worktree: true, setup: chosen.command }, { onProgress }),
    () => server.abort_setup({ sessionId }),
  );
}
