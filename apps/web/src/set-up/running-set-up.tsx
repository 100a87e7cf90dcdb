import "./set-up.css";
import type { SetUpProgress } from "@offshoot/client";
import type { ReactNode } from "react";
import { Button, Spinner } from "../ui/button.tsx";
import { CommandLog, withOutput } from "../ui/command-log.tsx";
import { attempt } from "../ui/toasts.tsx";

/** A set-up command so far. Undefined while none is running. */
export type SetUpSoFar = Required<SetUpProgress> | undefined;

export function advanceSetUp(earlier: SetUpSoFar, { command, output }: SetUpProgress): SetUpSoFar {
  if (command !== undefined) return { command, output };
  return { command: earlier?.command ?? "", output: withOutput(earlier?.output ?? "", output) };
}

export function RunningSetUp({ setUp, onStop }: { setUp: SetUpSoFar; onStop(): unknown }): ReactNode {
  return (
    setUp && (
      <section className="set-up" aria-label="Set-up">
        <div className="set-up-head">
          <Spinner />
          <p role="status">
            Setting up the worktree{setUp.command && ": "}
            <code>{setUp.command}</code>
          </p>
          <Button look="outline" onClick={() => attempt(onStop)}>
            Stop the set-up
          </Button>
        </div>
        <CommandLog label="What the set-up prints" text={setUp.output} />
      </section>
    )
  );
}
