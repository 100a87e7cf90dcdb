import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { cancelRedo, mayDiscardRewrite } from "../actions/branches.ts";
import { useEdit } from "../data/edit.ts";
import { go } from "../data/place.ts";
import { useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";

/** An edit waits with its own branch, since it could only be sent there. */
export function EditElsewhereNotice(): ReactNode {
  const { id } = useTranscript().info;
  const edit = useEdit();
  if (edit?.isHere !== false) return null;
  const actions = (
    <>
      <Button look="outline" onClick={() => go({ session: id, branch: edit.branch })}>
        Go back to the edit
      </Button>
      <Button look="outline" onClick={async () => (await mayDiscardRewrite(id)) && cancelRedo(id)}>
        Discard the edit
      </Button>
    </>
  );
  return (
    <Notice icon={Pencil} role="status" actions={actions}>
      Your edit of a prompt is waiting on another branch. What you send here continues this one.
    </Notice>
  );
}
