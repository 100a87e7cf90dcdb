import type { WorktreePreview } from "@offshoot/client";
import type { ReactNode } from "react";
import * as z from "zod/mini";
import { createStored } from "../data/stored.ts";
import { Button } from "../ui/button.tsx";
import { Field, valueIn } from "../ui/field.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Warnings } from "../ui/problems.tsx";
import { someOf } from "../ui/words.ts";

/** The command that was last run in place of the suggested one, by working folder. */
const useSetUps = createStored<Record<string, string>>("set-ups", z.record(z.string(), z.string()), {});

interface Offer {
  preview: WorktreePreview;
  cwd: string;
}

/** What a new worktree lacks, and a field named `setup` with the command that would install that. */
export function SetUpField({ preview: { lacks, suggestedSetUp, pulled }, cwd }: Offer): ReactNode {
  return (
    <>
      <p className="plain">
        {lacks.length > 0 && `A new worktree does not have what git ignores: ${someOf(lacks)}. `}
        The project's lockfile implies a command that installs its dependencies.
      </p>
      <Field label="Set-up command" name="setup" defaultValue={useSetUps.getState()[cwd] ?? suggestedSetUp} />
      {pulled && (
        <Warnings warnings={["These files were pulled, so setting them up runs someone else's code."]} />
      )}
    </>
  );
}

/** The command in a form's `SetUpField`, which is remembered if the user changed it. */
export function setUpIn(form: FormData, { preview, cwd }: Offer): string | undefined {
  const command = valueIn(form, "setup");
  const { [cwd]: _earlier, ...others } = useSetUps.getState();
  if (command)
    useSetUps.setState(command === preview.suggestedSetUp ? others : { ...others, [cwd]: command }, true);
  return command;
}

/** Its answer has no `command` if the user wants none. */
export function SetUpOffer({ done, ...offer }: Offer & Answers<{ command?: string }>): ReactNode {
  return (
    <Modal title="Set up the fork's worktree?" shape="medium" onClose={done}>
      <form
        className="modal-body"
        onSubmit={(event) => {
          event.preventDefault();
          done({ command: setUpIn(new FormData(event.currentTarget), offer) });
        }}
      >
        <SetUpField {...offer} />
        <p>
          Files that <code>.worktreeinclude</code> names are copied before it runs.
        </p>
        <div className="modal-actions">
          <Button look="outline" onClick={() => done({})}>
            Fork without it
          </Button>
          <Button look="primary" type="submit">
            Set up and fork
          </Button>
        </div>
      </form>
    </Modal>
  );
}
