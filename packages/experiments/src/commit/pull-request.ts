import { OffshootError } from "@offshoot/session-format";
import { oneLine, ticksFor } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import { isForkTitle } from "@offshoot/session-manager/internal";
import { findCheck } from "../check.ts";
import { filesOf, type Lab } from "../lab.ts";
import { listOf } from "../merge/summary.ts";
import { subjectOf, trailerOf } from "./message.ts";
import { type Quoter, quoterFor } from "./quotes.ts";
import { type Dropped, type DropReason, storyOf } from "./story.ts";

const QUOTE_CHARACTERS = 300;
const DROP_REASONS: Record<DropReason, string> = {
  "left branch": "The conversation went back, and took another way.",
  "taken back": "Its changes were taken back.",
  "not merged": "Tried in a fork that was not merged.",
  "merge undone": "Tried in a fork whose merge was undone.",
  rival: "Tried in another fork from the same point.",
};

export interface PullRequestText {
  title: string;
  /** In Markdown. */
  body: string;
  warnings: string[];
}

/** What was asked, what changed, and what was tried and dropped. No model is asked, and nothing is sent anywhere. */
export async function pullRequest(
  lab: Lab,
  session: SessionManager,
  signal: AbortSignal | undefined,
): Promise<PullRequestText> {
  const warnings = ["Masking can miss things. Read it before you share it."];
  const diff = await filesOf(lab, session)
    .diff()
    .catch((error: unknown) => {
      // The rest is worth having without the files.
      if (!(error instanceof OffshootError)) throw error;
      warnings.push(error.message);
    });
  const { asked, dropped } = await storyOf(
    lab,
    session,
    diff ? new Set(diff.files.map(({ path }) => path)) : undefined,
  );
  const quoted = [...asked, ...dropped.flatMap(({ prompts }) => prompts)];
  if (!quoted[0])
    throw new OffshootError("NOT_FOUND", "This session has no prompts yet, so there is nothing to describe.");
  const quoter = await quoterFor(
    session,
    quoted.map((each) => each.session),
    signal,
  );

  const check = findCheck(session, session.getLeafId());
  const section = (heading: string, items: string[]): string[] =>
    items.length > 0 ? [`## ${heading}\n\n${listOf(items)}`] : [];
  const body = [
    ...section("What was asked", asked.map((prompt) => asText(quoter.quote(prompt))).filter(Boolean)),
    ...section(
      "What changed",
      (diff?.files ?? []).map(({ path, status }) => `${asCode(path)} (${status})`),
    ),
    ...section("Checks", check?.isCurrent ? [checkLine(check, quoter)] : []),
    ...section(
      "Tried and dropped",
      dropped.map((each) => droppedItem(each, quoter)),
    ),
    trailerOf(session.getSessionId()),
  ];
  const name = session.getSessionName();
  const title = subjectOf(
    name && !isForkTitle(name) ? quoter.mask(name) : quoter.quote(asked[0] ?? quoted[0]),
  );
  return { title, body: `${body.join("\n\n")}\n`, warnings };
}

function droppedItem({ reason, prompts, reply, check }: Dropped, quoter: Quoter): string {
  const [first = "", ...later] = prompts.map((prompt) => asText(quoter.quote(prompt)));
  const said = reply && asText(quoter.quote(reply));
  const notes = [
    ...later.slice(0, 3).map((text) => `Then: ${text}`),
    later.length > 3 && `And ${later.length - 3} more.`,
    said && `Its last reply: ${said}`,
    check && checkLine(check, quoter),
    DROP_REASONS[reason],
  ];
  return [first, ...notes.filter(Boolean)].join("\n  - ");
}

function checkLine({ command, passed }: { command: string; passed: boolean }, { mask }: Quoter): string {
  return `${asCode(mask(command))} ${passed ? "passed" : "failed"}.`;
}

/** On one line, with no links, images, markup or mentions. What the writer marked as code stays so. */
function asText(text: string): string {
  return oneLine(text, QUOTE_CHARACTERS)
    .replace(
      /(?<!`)`[^`]+`(?!`)|(?<mention>(?<!\w)@[\w/-]+)|(?<mark>[\\`*[\]<&~]|(?<!\w)_|^[#>+-])/g,
      (found, mention, mark) => (mention ? ` ${asCode(found)} ` : mark ? `\\${found}` : found),
    )
    .replace(/ {2,}/g, " ")
    .trim();
}

function asCode(text: string): string {
  const line = oneLine(text, QUOTE_CHARACTERS);
  const ticks = ticksFor(line, 1);
  const padding = ticks.length > 1 ? " " : "";
  return ticks + padding + line + padding + ticks;
}
