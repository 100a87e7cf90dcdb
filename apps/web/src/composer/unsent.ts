import type { Transcript } from "@offshoot/client";
import { useEffect } from "react";
import { reader } from "../data/api.ts";
import { handBack } from "../data/drafts.ts";
import { refresh } from "../data/queries.ts";
import { attempt, notify } from "../ui/toasts.tsx";
import { counted } from "../ui/words.ts";

/** Puts the prompts that were still queued when Offshoot stopped back in the composer. */
export function useUnsentPrompts({ info: { id }, unsentCount }: Transcript): void {
  useEffect(() => {
    if (unsentCount === 0) return;
    void attempt(async () => {
      // They were queued where the cursor is, which need not be the branch on screen.
      const { lastTurn } = await reader(id).transcript({});
      const { prompts } = await reader(id).takeUnsent();
      // Another tab may have taken them first.
      if (prompts.length > 0) {
        handBack(id, prompts, lastTurn.driver);
        notify(
          `${counted(prompts.length, "queued prompt")} had not been sent, and came back to the composer.`,
        );
      }
      await refresh("session", id);
    });
  }, [id, unsentCount]);
}
