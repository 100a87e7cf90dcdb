// Files that are dropped anywhere on the page. An agent's transcript is imported, and any other is for the composer.
import { go, usePlace } from "../data/place.ts";
import { attempt, notify } from "../ui/toasts.tsx";
import { someOf } from "../ui/words.ts";
import { startImport } from "./importing.ts";

type Taker = (files: File[]) => Promise<void>;

const SNIFFED_BYTES = 65_536;
/** What the first lines of pi's, Claude Code's or Codex's files have, and those of a log do not. */
const SIGNS =
  /"type": ?"(session|session_meta|file-history-snapshot|queue-operation)"|"(parentUuid|leafUuid)":/;

let taker: Taker | undefined;

/** Returns a function that ends it. */
export function takeDrops(take: Taker): () => void {
  taker = take;
  return () => {
    if (taker === take) taker = undefined;
  };
}

export function listenForDrops(): () => void {
  const leaving = new AbortController();
  const allow = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  const take = (event: DragEvent): void => {
    allow(event);
    const files = [...(event.dataTransfer?.files ?? [])];
    void attempt(() => handOut(files, taker));
  };
  addEventListener("dragover", allow, { signal: leaving.signal });
  addEventListener("drop", take, { signal: leaving.signal });
  return () => leaving.abort();
}

async function handOut(files: File[], attach: Taker | undefined): Promise<void> {
  // On the Import page, the importer is the judge.
  const isImporting = usePlace.getState().view === "import";
  const verdicts = await Promise.all(files.map((file) => isImporting || isTranscript(file)));
  const transcripts = files.filter((_, index) => verdicts[index]);
  const others = files.filter((_, index) => !verdicts[index]);
  if (attach) await attach(others);
  else if (others.length > 0)
    notify(`To attach ${someOf(others.map(({ name }) => name))} to a prompt, open a conversation first.`, {
      tone: "warning",
    });
  if (transcripts.length === 0) return;
  startImport(transcripts);
  go({ view: "import" });
}

async function isTranscript(file: File): Promise<boolean> {
  if (/^rollout-.*\.json|\.jsonl\.zst$/.test(file.name)) return true;
  if (!file.name.endsWith(".jsonl")) return false;
  // Without its zeros, the ASCII of a UTF-16 file reads the same.
  return SIGNS.test((await file.slice(0, SNIFFED_BYTES).text()).replaceAll("\0", ""));
}
