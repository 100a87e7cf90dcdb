import type { Author } from "@offshoot/session-format";
import { SHARED_FILES } from "@offshoot/session-format/internal/shared";
import type { Destination, PulledSession, PullResult, PushResult, TakeDownResult } from "@offshoot/sharing";
import { fit } from "../terminal/layout.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { count, shortId } from "./words.ts";

const MOST_LISTED = 20;
const TITLE_WIDTH = 60;

type Named = { sessionId: string; title: string };

function placeOf({ name, url }: Destination): string {
  return safeLine(name === url ? url : `${name} (${url})`);
}

function rowOf({ sessionId, title }: Named, facts: string): string {
  return `  ${style.yellow(shortId(sessionId))}  ${fit(title, TITLE_WIDTH)}  ${style.dim(safeLine(facts))}`.trimEnd();
}

function listed(heading: string, items: readonly string[], most = MOST_LISTED): string[] {
  const more = items.length - most;
  if (items.length === 0) return [];
  return [
    `${heading}:`,
    ...items.slice(0, most).map((item) => `  ${safeLine(item)}`),
    ...(more > 0 ? [style.dim(`  and ${more} more`)] : []),
  ];
}

const namesOf = (authors: readonly Author[]): string => authors.map(({ name }) => name).join(", ");

const rememberedNote = ({ remembered, remote }: PushResult | PullResult): string[] =>
  remembered ? [`This project's sessions now use ${safeLine(remote.name)} when no remote is named.`] : [];

/** What goes, and where to. */
export function pushPreview({
  remote,
  pushed,
  masked,
  files,
  unpushedCommits,
  secrets,
  warnings,
  dryRun,
}: PushResult): string[] {
  const notes = warnings.map((warning) => `${style.yellow("Note:")} ${safeLine(warning)}`);
  if (pushed.length === 0) return notes;
  // These are what must be looked through, so a long list is cut only after a push, when it is too late.
  const most = dryRun ? Number.POSITIVE_INFINITY : MOST_LISTED;
  const readers = remote.kind === "bundle" ? "Whoever has the file" : "Whoever can read that repository";
  const maskedKinds = masked.map(({ kind, count }) => `${count} × ${safeLine(kind)}`).join(", ");
  return [
    `To ${style.bold(placeOf(remote))}:`,
    ...pushed.map((each) =>
      rowOf(
        each,
        `${each.status === "new" ? "" : "adds "}${count(each.turns, "turn")}, ${count(each.checkpoints, "checkpoint")}`,
      ),
    ),
    ...listed(SHARED_FILES.neverCommitted, files.neverCommitted, most),
    ...listed(SHARED_FILES.edited, files.edited, most),
    ...listed(SHARED_FILES.unpushed, files.unpushed, 5),
    ...listed(
      "Commits that the remote does not have",
      unpushedCommits.map(({ id, subject }) => `${id.slice(0, 7)} ${subject}`),
      5,
    ),
    ...listed(SHARED_FILES.leftOut, files.leftOut),
    ...listed(
      style.red("These seem to hold a secret, which stops the push"),
      secrets.map(({ path, line, kind }) => `${path}${line ? `:${line}` : ""}: ${kind}`),
    ),
    maskedKinds ? `Masked: ${maskedKinds}.` : "Nothing was found to mask.",
    ...notes,
    style.dim(
      `${readers} can read every branch of the conversation, and the files. Masking can miss things.`,
    ),
  ];
}

export function pushedView(result: PushResult): string[] {
  const { remote, pushed, unchanged, secrets, dryRun } = result;
  const [sessions, name] = [count(pushed.length, "session"), safeLine(remote.name)];
  if (pushed.length === 0)
    return [
      `Nothing is new: ${name} has all of ${unchanged.length === 1 ? "it" : "them"}.`,
      ...rememberedNote(result),
    ];
  if (secrets.length > 0)
    return ["Add --leave-out PATH for each of those, or --allow PATH if it is no secret."];
  if (dryRun) return [`This would push ${sessions}.`];
  if (remote.kind === "bundle")
    return [`Wrote ${sessions} to ${name}. To read it in another clone: offshoot pull --bundle FILE`];
  return [
    `Pushed ${sessions} to ${name}. To get ${pushed.length === 1 ? "it" : "them"} in another clone: offshoot pull`,
    ...rememberedNote(result),
  ];
}

function newsOf({ status, turns, author, authors, moved }: PulledSession): string {
  if (status === "new")
    return `new, ${count(turns, "turn")} by ${namesOf(authors.length > 0 ? authors : [author])}`;
  if (turns === 0) return "updated, with no new turn";
  return `${count(turns, "more turn")} by ${namesOf(authors)}${moved === false ? ", as another branch" : ""}`;
}

/** @param commandFor A command about a session, to paste. */
export function pullView(
  result: PullResult,
  commandFor: (command: string, sessionId: string) => string,
): string[] {
  const { remote, pulled, unchanged, trashed, takenDown, failed, dryRun } = result;
  const rows = [
    ...pulled.map((each) => rowOf(each, newsOf(each))),
    ...takenDown.map((each) => rowOf(each, `taken down by ${each.by.name}; your copy stays`)),
    ...trashed.map((each) => rowOf(each, "in your trash; name it to pull it")),
  ];
  const [first] = pulled;
  const had = unchanged.length > 0 ? ` ${count(unchanged.length, "other")} had nothing new.` : "";
  const isEmpty = rows.length + unchanged.length + failed.length === 0;
  const none = isEmpty
    ? `There are no sessions on ${placeOf(remote)}.`
    : `Nothing ${failed.length > 0 ? "was pulled from" : "is new on"} ${placeOf(remote)}.`;
  return [
    ...(rows.length > 0 ? [`From ${style.bold(placeOf(remote))}:`, ...rows] : []),
    first ? `${dryRun ? "This would pull" : "Pulled"} ${count(pulled.length, "session")}.${had}` : none,
    ...(first && !dryRun && first.moved !== false
      ? [
          "Your files are as they were. To get a session's:",
          `  in a folder of their own   ${commandFor("fork", first.sessionId)} --worktree`,
          `  in this one                ${commandFor("restore", first.sessionId)} --after @-1`,
        ]
      : []),
    ...rememberedNote(result),
  ];
}

/** Its first line says what happened. */
export function takeDownView({ remote, takenDown, forksLeft, warnings, dryRun }: TakeDownResult): string[] {
  const sessions = count(takenDown.length, "session");
  const done = dryRun ? `This would take ${sessions} down from` : `Took ${sessions} down from`;
  return [
    `${takenDown.length > 0 ? done : "It was already taken down from"} ${placeOf(remote)}.`,
    ...takenDown.map((each) => rowOf(each, "")),
    ...(forksLeft.length > 0
      ? ["These forks stay there, with the turns that they inherited; --forks takes yours down too:"]
      : []),
    ...forksLeft.map((each) => rowOf(each, `by ${each.author.name}`)),
    ...warnings.map(safeLine),
  ];
}
