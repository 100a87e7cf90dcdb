import { type GlobalOptions, leafOf } from "../support/context.ts";
import { openToRead } from "../support/foreign.ts";
import { printJson, printLines, printResult } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { sessionHeading } from "../views/session-heading.ts";
import { contextView, type TranscriptOptions, turnView } from "../views/transcript.ts";

export async function show(
  reference: string,
  options: GlobalOptions & TranscriptOptions & { leaf?: string; context?: boolean },
): Promise<void> {
  const { session, warnings } = await openToRead(reference, options);
  const { tree } = session;
  const leafId = leafOf(session, options) ?? session.getLeafId();

  if (options.context) {
    const context = tree.context(leafId);
    const model = context.model ? `${context.model.provider}/${context.model.modelId}` : "none";
    printResult(options, { ...context, warnings }, () => [
      ...sessionHeading(session),
      ...contextView(context.messages, options),
      style.dim(safeLine(`model: ${model} · thinking: ${context.thinkingLevel}`)),
    ]);
  } else if (options.json) {
    printJson({ header: session.getHeader(), leafId, entries: tree.entries(tree.path(leafId)), warnings });
  } else {
    printLines(sessionHeading(session));
    const view = turnView(tree, options);
    // Once the reader has gone, as `head` does, there is no point in rendering the rest.
    for (const turn of tree.turns(leafId)) if (process.stdout.writable) printLines(view(turn));
  }
}
