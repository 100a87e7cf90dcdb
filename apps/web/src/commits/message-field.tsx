import "./commits.css";
import type { ReactNode } from "react";
import * as z from "zod/mini";
import { createStored } from "../data/stored.ts";
import { Button } from "../ui/button.tsx";

/** What the user has typed. It outlasts the dialog, and a hook that fails, until the commit is made. */
const useTyped = createStored<Record<string, string>>(
  "commit-messages",
  z.record(z.string(), z.string()),
  {},
);

interface CommitMessage {
  /** Undefined while it is the draft, which the server then writes for what it commits. */
  typed: string | undefined;
  forget(): void;
  field: ReactNode;
}

/** A commit's message, which follows its draft until the user edits it. @param key What is being committed. */
export function useCommitMessage(key: string, draft: string): CommitMessage {
  const typed = useTyped((all) => all[key]);
  const forget = (): void => useTyped.setState(({ [key]: _forgotten, ...others }) => others, true);
  const field = (
    <div className="commit-fields">
      <label className="field">
        Commit message.{" "}
        {typed === undefined ? "Drafted from the prompts, with secrets masked." : "Edited by you."}
        <textarea
          rows={7}
          data-kept
          value={typed ?? draft.trimEnd()}
          onChange={({ target }) => useTyped.setState({ [key]: target.value })}
        />
      </label>
      {typed !== undefined && <Button onClick={forget}>Use the draft</Button>}
    </div>
  );
  return { typed, forget, field };
}
