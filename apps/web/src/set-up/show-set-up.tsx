import type { SetUpProgress } from "@offshoot/client";
import type { ReactNode } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import { ask, Modal } from "../ui/overlay.tsx";
import { advanceSetUp, RunningSetUp, type SetUpSoFar } from "./running-set-up.tsx";

/** Does some work, and opens a dialog if a set-up command starts in it. Closing the dialog lets the work go on. */
export async function showingSetUp<Result>(
  work: (onProgress: (progress: SetUpProgress) => void) => Promise<Result>,
  stop: () => unknown,
): Promise<Result> {
  const soFar = createStore<SetUpSoFar>(() => undefined);
  let close: (() => void) | undefined;
  const open = (): Promise<unknown> =>
    ask(({ done }) => {
      close = done;
      return (
        <Modal title="Making the worktree" shape="medium" onClose={done}>
          <div className="modal-body">
            <Following soFar={soFar} onStop={stop} />
            <p>If you close this, it goes on.</p>
          </div>
        </Modal>
      );
    });
  try {
    return await work((progress) => {
      soFar.setState(advanceSetUp(soFar.getState(), progress), true);
      if (!close) void open();
    });
  } finally {
    close?.();
  }
}

function Following({ soFar, onStop }: { soFar: StoreApi<SetUpSoFar>; onStop(): unknown }): ReactNode {
  return <RunningSetUp setUp={useStore(soFar)} onStop={onStop} />;
}
