import type { SetUpProgress } from "@offshoot/client";
import type { ReactNode } from "react";
import { create } from "zustand";
import { ask, Modal } from "../ui/overlay.tsx";
import { advanceSetUp, RunningSetUp, type SetUpSoFar } from "./running-set-up.tsx";

/** Does some work, and opens a dialog if a set-up command starts in it. Closing the dialog lets the work go on. */
export async function showingSetUp<Result>(
  work: (onProgress: (progress: SetUpProgress) => void) => Promise<Result>,
  stop: () => unknown,
): Promise<Result> {
  const useSetUp = create<{ setUp?: SetUpSoFar }>(() => ({}));
  let close: (() => void) | undefined;
  const Running = (): ReactNode => <RunningSetUp setUp={useSetUp().setUp} onStop={stop} />;
  const open = (): Promise<unknown> =>
    ask(({ done }) => {
      close = done;
      return (
        <Modal title="Making the worktree" shape="medium" onClose={done}>
          <div className="modal-body">
            <Running />
            <p>If you close this, it goes on.</p>
          </div>
        </Modal>
      );
    });
  try {
    return await work((progress) => {
      useSetUp.setState(({ setUp }) => ({ setUp: advanceSetUp(setUp, progress) }));
      if (!close) void open();
    });
  } finally {
    close?.();
  }
}
