import type { Selection } from "@offshoot/session-format";
import { useQuery } from "@tanstack/react-query";
import { type ComponentProps, type KeyboardEvent, lazy, type ReactNode, useMemo, useState } from "react";
import { agent, explain, reader } from "../data/api.ts";
import { getDraft, updateDraft } from "../data/drafts.ts";
import { bestMatches } from "../ui/fuzzy.ts";
import { useOptions } from "../ui/options.tsx";
import { ask } from "../ui/overlay.tsx";
import { isShellCommand } from "./send.ts";

const FileViewer = lazy(() => import("./file-viewer.tsx"));

const SHOWN = 7;

interface Suggestion {
  name: string;
  description?: string;
}

interface Typing {
  sessionId: string;
  draftKey: string;
  text: string;
  /** Undefined while the text box lacks the focus. */
  caret: number | undefined;
  placeCaret(at: number): void;
  /** Only pi lists its commands. Any other agent gets a command as it is typed. */
  hasCommands: boolean;
}

interface Suggestions {
  list: ReactNode;
  inputProps: ComponentProps<"textarea">;
  /** Returns whether it took the key. */
  takeKey(event: KeyboardEvent): boolean;
}

/** Files after an `@`, and commands after a `/` at the start. */
export function useSuggestions({
  sessionId,
  draftKey,
  text,
  caret,
  placeCaret,
  hasCommands,
}: Typing): Suggestions {
  const before = caret === undefined || isShellCommand(text) ? "" : text.slice(0, caret);
  const [typed = "", word = ""] = /(?<=^|\s)@(\S*)$/.exec(before) ?? /^\/([\w:-]*)$/.exec(before) ?? [];
  const [dismissedAt, dismiss] = useState<string>();
  const sign = dismissedAt === before || (typed[0] === "/" && !hasCommands) ? undefined : typed[0];

  const { data, error } = useQuery({
    queryKey: ["suggestions", sessionId, sign],
    queryFn: async (): Promise<Suggestion[]> =>
      sign === "@"
        ? (await reader(sessionId).files()).files.map((name) => ({ name }))
        : (await agent(sessionId).post({ type: "get_commands" })).data.commands,
    enabled: sign !== undefined,
    staleTime: 0,
    structuralSharing: false,
  });
  const matches = useMemo(() => bestMatches(word, data ?? [], ({ name }) => name, SHOWN), [word, data]);

  const choose = async ({ name }: Suggestion): Promise<void> => {
    const upToCaret = `${before.slice(0, -typed.length)}${sign}${name} `;
    updateDraft(draftKey, { text: upToCaret + text.slice(before.length) });
    placeCaret(upToCaret.length);
    if (sign !== "@") return;
    const selection = await ask<Selection>((answers) => (
      <FileViewer sessionId={sessionId} path={name} {...answers} />
    ));
    const others = getDraft(draftKey).selections.filter(
      (other) => JSON.stringify(other) !== JSON.stringify(selection),
    );
    if (selection) updateDraft(draftKey, { selections: [...others, selection] });
  };

  const things = sign === "@" ? "Files" : "Commands";
  const choices = matches.map((match) => ({
    key: match.name,
    name: <code>{match.name}</code>,
    hint: match.description,
    choose: () => choose(match),
  }));
  const { list, active, inputProps, move } = useOptions(things, { "": choices }, before);

  const takeKey = (event: KeyboardEvent): boolean => {
    const { key } = event;
    if (sign === undefined) return false;
    // A command that is typed in full is ready to send.
    const completes = active && (key === "Tab" || (key === "Enter" && typed !== `/${active.key}`));
    if (key === "Escape") dismiss(before);
    else if (completes) active.choose();
    // An early Enter was meant for a file that is about to be listed, and not to send half a prompt.
    else return move(event) || (key === "Enter" && sign === "@" && !data && !error);
    return true;
  };

  const whyEmpty = error ? explain(error) : data ? `No ${things.toLowerCase()} fit.` : "Looking…";
  const popup = sign && <div className="popup suggestions">{list ?? <p role="status">{whyEmpty}</p>}</div>;
  return { list: popup, takeKey, inputProps };
}
