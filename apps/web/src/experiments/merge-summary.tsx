import type { MergeResult } from "@offshoot/client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { GitFork } from "lucide-react";
import { type ReactNode, useState } from "react";
import * as z from "zod/mini";
import { explain } from "../data/api.ts";
import { createStored } from "../data/stored.ts";
import { Button } from "../ui/button.tsx";
import { Warnings } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";
import { dollars } from "../ui/words.ts";
import { experiments } from "./data.ts";

const textSchema = z.object({ text: z.string(), forkLeafId: z.nullable(z.string()) });

/** A summary, and how far the fork had got when it was written. */
type Text = z.infer<typeof textSchema>;

/** What the user has typed, by fork. It outlasts the dialog, until the merge is made. */
const useTyped = createStored<Record<string, Text>>("merge-summaries", z.record(z.string(), textSchema), {});

export function forgetSummary(forkId: string): void {
  useTyped.setState(({ [forkId]: _forgotten, ...others }) => others, true);
}

interface Summary {
  /** To send with the merge. The server adds an account of any turns after `summaryUpTo`. */
  request: { summary: string; summaryUpTo: string | undefined };
  isWriting: boolean;
  field: ReactNode;
}

/** The text for the parent's model. It follows the fork until the user edits it. @param isWanted Whether a model may be paid to write it. */
export function useMergeSummary(forkId: string, plan: MergeResult | undefined, isWanted: boolean): Summary {
  const typed = useTyped((all) => all[forkId]);
  const forkLeafId = plan?.forkLeafId ?? null;
  const [firstSeen, setFirstSeen] = useState<string | null>();
  if (plan && firstSeen === undefined) setFirstSeen(forkLeafId);

  const [isSkipped, setSkipped] = useState(false);
  const written = useQuery({
    // Leaving a key stops its request.
    queryKey: ["merge summary", forkId, forkLeafId, isSkipped],
    queryFn: ({ signal }) => experiments.summariseMerge(forkId, signal),
    enabled: isWanted && !typed && !isSkipped,
    placeholderData: isSkipped ? undefined : keepPreviousData,
    gcTime: 0,
  });
  const shown: Text = typed ?? written.data ?? { text: plan?.summary ?? "", forkLeafId };
  const summaryUpTo = shown.forkLeafId ?? undefined;
  const isWriting = written.isFetching && !typed;
  const isBehind = plan !== undefined && typed !== undefined && typed.forkLeafId !== forkLeafId;
  const addition = useQuery({
    queryKey: ["merge addition", forkId, summaryUpTo, forkLeafId],
    queryFn: async () =>
      (await experiments.merge(forkId, { dryRun: true, summary: "", summaryUpTo })).summary.trim(),
    enabled: isBehind,
    gcTime: 0,
  }).data;

  const author = (): string => {
    if (typed) return "Edited by you.";
    if (isWriting) return "A model is writing it…";
    if (!written.data?.model) return "Made from the prompts and the files.";
    const { model, cost, costUnknown } = written.data;
    return `Written by ${model}, ${costUnknown ? "at an unknown cost" : `for ${dollars(cost)}`}.`;
  };
  const field = (isWanted || typed) && (
    <div className="merge-summary">
      {!typed && firstSeen !== undefined && firstSeen !== forkLeafId && (
        <Notice icon={GitFork} role="status">
          The fork has gone on since you opened this. The files and the summary here include its new work.
        </Notice>
      )}
      <label className="field">
        What the parent's model will be told. {author()}
        <textarea
          rows={6}
          data-kept
          value={shown.text}
          onChange={({ target }) =>
            useTyped.setState({ [forkId]: { text: target.value, forkLeafId: shown.forkLeafId } })
          }
        />
      </label>
      {isBehind && addition && (
        <Notice icon={GitFork} role="status">
          The fork has gone on since you wrote this. Your text is kept, and this is added to it:
          <p className="plain merge-addition" tabIndex={0}>
            {addition}
          </p>
        </Notice>
      )}
      {isWriting && (
        <Button look="outline" onClick={() => setSkipped(true)}>
          Stop waiting for the model
        </Button>
      )}
      {typed && <Button onClick={() => forgetSummary(forkId)}>Discard my edits</Button>}
      {!typed && (
        <Warnings warnings={written.error ? [explain(written.error)] : (written.data?.warnings ?? [])} />
      )}
    </div>
  );
  return { request: { summary: shown.text, summaryUpTo }, isWriting, field };
}
