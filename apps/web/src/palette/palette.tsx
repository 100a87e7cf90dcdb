import { useQuery } from "@tanstack/react-query";
import {
  Flag,
  FolderInput,
  GitFork,
  HardDrive,
  History,
  Inbox,
  MessageCircleQuestion,
  MessageSquareText,
  Network,
  Plus,
  SquareTerminal,
  SunMoon,
  Trash2,
  Users,
} from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { openSessionCommands, themeCommands } from "../actions/commands.tsx";
import { experimentCommands } from "../actions/experiments.tsx";
import { startSession } from "../actions/sessions.tsx";
import { explain } from "../data/api.ts";
import { go, usePlace } from "../data/place.ts";
import { projectNamer } from "../data/projects.ts";
import { sessionsQuery } from "../data/queries.ts";
import { useIndexing } from "../data/store-feed.ts";
import { shownTranscript } from "../data/transcript.ts";
import { confirm } from "../ui/confirm.tsx";
import { bestMatches } from "../ui/fuzzy.ts";
import type { Command } from "../ui/menu.tsx";
import type { Choice } from "../ui/options.tsx";
import { type Answers, ask, mayCloseDialogs } from "../ui/overlay.tsx";
import { Picker } from "../ui/picker.tsx";
import { attempt } from "../ui/toasts.tsx";
import { forkPointName, titleOf } from "../ui/words.ts";
import { hitChoices } from "./hits.tsx";
import { useSearch } from "./search.ts";

const TYPING_MS = 120;
const SESSIONS_SHOWN = 5;

export function openPalette(): void {
  if (mayCloseDialogs()) void ask((answers) => <Palette {...answers} />);
}

/** Commands and sessions by name, and messages by their words. */
function Palette({ done }: Answers<never>): ReactNode {
  const [query, setQuery] = useState("");
  const words = useSettled(query.trim());
  const sessions = useQuery(sessionsQuery).data?.sessions ?? [];
  const projectOf = useMemo(() => projectNamer(sessions), [sessions]);
  const indexing = useIndexing();
  const search = useSearch(words);
  const hits = words === "" ? [] : (search.data?.results ?? []);

  const isSearching =
    query.trim() !== "" && (words !== query.trim() || search.isPending || search.isPlaceholderData);

  const commands = bestMatches(query, availableCommands(), ({ name }) => name, 30);
  // A search for "branch" or "delete" is not an order to fork or to delete, so such commands come after the messages.
  const comesLast = ({ name, actsAtOnce, question }: Command): boolean =>
    Boolean(actsAtOnce && (question ?? !name.toLowerCase().startsWith(query.trim().toLowerCase())));
  const commandChoice = ({ name, icon, question, run }: Command): Choice => {
    const choose = (): void => {
      done();
      void attempt(async () => (!question || (await confirm(question))) && run());
    };
    return { key: name, name, icon, choose };
  };
  const first = commands.filter((command) => !comesLast(command)).map(commandChoice);
  const named = bestMatches(query, sessions, titleOf, SESSIONS_SHOWN).map(
    (session): Choice => ({
      key: session.path,
      name: titleOf(session),
      hint: projectOf(session) + (session.parentSessionId ? ` · forked from ${forkPointName(session)}` : ""),
      icon: session.parentSessionId ? GitFork : MessageSquareText,
      choose: () => go({ session: session.id }),
    }),
  );

  const status = (): string | undefined => {
    if (search.error) return explain(search.error);
    const progress = indexing.done < indexing.total ? `: ${indexing.done} of ${indexing.total}` : ".";
    if (words !== "" && search.data?.partial)
      return `Only your latest sessions so far. The rest are being indexed, which is needed only once${progress}`;
    if (search.isFetching && indexing.done < indexing.total)
      return `Indexing your sessions, which is needed only once${progress}`;
    if (isSearching && hits.length === 0) return "Searching…";
    if (words === "") return 'Messages are searched on every branch. Put "a phrase" in quotes.';
    if (hits.length === 0) return "No message has those words.";
    return search.data?.truncated ? "There are more. Add a word to narrow the search." : undefined;
  };
  const groups = {
    Commands: first,
    Sessions: named,
    Messages: hitChoices(hits, words, projectOf),
    "More commands": commands.filter(comesLast).map(commandChoice),
  };
  return (
    <Picker
      title="Search and commands"
      placeholder="Search messages, sessions and commands"
      query={query}
      onQuery={setQuery}
      groups={groups}
      status={status()}
      isBehind={isSearching && first.length + named.length === 0}
      onClose={done}
    />
  );
}

function availableCommands(): Command[] {
  const transcript = shownTranscript();
  const { session, branch } = usePlace.getState();
  const showMap = {
    name: "Show the family map",
    icon: Network,
    run: () => go({ session, branch, view: "map" }),
  };
  return [
    { name: "New session", icon: Plus, run: startSession },
    ...(transcript ? [showMap, ...openSessionCommands(transcript), ...experimentCommands(transcript)] : []),
    { name: "Import from Claude Code or Codex", icon: FolderInput, run: () => go({ view: "import" }) },
    { name: "Show the agents' hooks", icon: SquareTerminal, run: () => go({ view: "agents" }) },
    { name: "Show what is shared, and pull what is new", icon: Users, run: () => go({ view: "sharing" }) },
    {
      name: "Why: find the prompt behind a line or a commit",
      icon: MessageCircleQuestion,
      run: () => go({ view: "why" }),
    },
    { name: "Show the inbox: what needs you", icon: Inbox, run: () => go({ view: "inbox" }) },
    { name: "Show the races", icon: Flag, run: () => go({ view: "races" }) },
    { name: "Show the history, to undo an operation", icon: History, run: () => go({ view: "history" }) },
    { name: "Open the trash", icon: Trash2, run: () => go({ view: "trash" }) },
    { name: "Show the space used", icon: HardDrive, run: () => go({ view: "storage" }) },
    ...themeCommands().map((command) => ({ ...command, icon: SunMoon })),
  ];
}

/** The value, once typing has paused. */
function useSettled(value: string): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
