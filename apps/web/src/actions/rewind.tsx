import type { Position } from "@offshoot/session-format";
import { server } from "../data/api.ts";
import { EMPTY_DRAFT, getDraft, redoKey, setDraft } from "../data/drafts.ts";
import { go } from "../data/place.ts";
import { CopyButton } from "../ui/button.tsx";
import { ask, Modal } from "../ui/overlay.tsx";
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

/** Takes back the conversation and the files, with one Undo for both. */
export async function rewind(request: RewindRequest): Promise<void> {
  const { sessionId } = request;
  const { files, point, operationId, command } = await server.rewind(request);
  announce(`Went back to ${point}, with ${counted(files.length, "file")}.`, {
    operationId,
    afterUndo: () => {
      if (getDraft(redoKey(sessionId)).wentBack) setDraft(redoKey(sessionId), EMPTY_DRAFT);
      go({ session: sessionId });
    },
  });
  if (command === undefined) return;
  void ask(({ done }) => (
    <Modal title="Resume from here" onClose={done}>
      <div className="modal-body">
        <p>The agent's own session cannot go back. Leave it, and run this to go on from {point}:</p>
        <pre className="code resume-command">{command}</pre>
      </div>
      <div className="modal-actions">
        <CopyButton text={command} label="Copy the command" />
      </div>
    </Modal>
  ));
}
