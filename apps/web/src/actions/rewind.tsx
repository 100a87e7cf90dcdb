import "../interop/handoff.css";
import type { Position } from "@offshoot/session-format";
import { server } from "../data/api.ts";
import { endRedo, getDraft, redoKey } from "../data/drafts.ts";
import { go } from "../data/place.ts";
import { Button } from "../ui/button.tsx";
import { ask, Modal } from "../ui/overlay.tsx";
import { ToCopy } from "../ui/to-copy.tsx";
import { counted } from "../ui/words.ts";
import { announce } from "./operations.tsx";

interface RewindRequest {
  sessionId: string;
  entryId: string;
  position: Position;
  force?: boolean;
  unfinished?: boolean;
  include?: string[];
  expectedPlanId?: string;
}

/** Takes back the conversation and the files, with one Undo for both. @param shown The warnings of its preview. */
export async function rewind(request: RewindRequest, shown: readonly string[]): Promise<void> {
  const { sessionId } = request;
  const { files, point, operationId, command, warnings } = await server.rewind(request);
  announce(`Went back to ${point}, with ${counted(files.length, "file")}.`, {
    operationId,
    warnings: warnings.filter((warning) => !shown.includes(warning)),
    afterUndo: () => {
      if (getDraft(redoKey(sessionId)).wentBack) endRedo(sessionId);
      go({ session: sessionId });
    },
  });
  if (command === undefined) return;
  void ask(({ done }) => (
    <Modal title="Resume from here" onClose={done}>
      <div className="modal-body handoff">
        <p>The agent's own session cannot go back, so it has a new one. Run this in a terminal:</p>
        <ToCopy text={command} label="Copy the command" />
        <div className="modal-actions">
          <Button look="primary" autoFocus onClick={() => done()}>
            Done
          </Button>
        </div>
      </div>
    </Modal>
  ));
}
