import type { TrashedSession, WireSessionInfo } from "@offshoot/client";
import { Clapperboard, Pencil, Trash2 } from "lucide-react";
import { agent, store } from "../data/api.ts";
import { setPermissions } from "../data/permissions.ts";
import { go, usePlace } from "../data/place.ts";
import { queryClient, refresh, sessionsQuery } from "../data/queries.ts";
import type { Command } from "../ui/menu.tsx";
import { ask } from "../ui/overlay.tsx";
import { askText } from "../ui/text-dialog.tsx";
import { titleOf } from "../ui/words.ts";
import { FolderPicker, type FolderQuestion } from "./folder-picker.tsx";
import { announce } from "./operations.tsx";

export function askFolder(question: FolderQuestion): Promise<string | undefined> {
  return ask<string>((answers) => <FolderPicker {...question} {...answers} />);
}

/** Asks for the folder, unless given one. */
export async function startSession(folder?: string): Promise<void> {
  const cwd = folder ?? (await askFolder({ title: "Start a session in a folder" }));
  if (cwd === undefined) return;
  // One that was started and never used does as well as a new one.
  const unused = (await queryClient.fetchQuery({ ...sessionsQuery, staleTime: 0 })).sessions.find(
    (session) =>
      session.cwd === cwd &&
      session.transient &&
      !session.name &&
      !session.parentSessionId &&
      !session.static &&
      !session.damage,
  );
  if (unused) setPermissions(unused.id, "ask");
  go({ session: unused?.id ?? (await store.create(cwd)).sessionId });
}

export function sessionCommands(session: WireSessionInfo): Command[] {
  return [
    { name: "Rename", icon: Pencil, run: () => rename(session) },
    { name: "Clone for replay", icon: Clapperboard, actsAtOnce: true, run: () => clone(session) },
    {
      name: "Delete",
      icon: Trash2,
      actsAtOnce: true,
      question: {
        title: `Delete “${titleOf(session)}”?`,
        text: "It goes to the trash, from which you can restore it. Its forks are not touched.",
        yes: "Delete",
        no: "Keep it",
      },
      run: () => trash(session),
    },
  ];
}

export async function restore({ trashId, title }: TrashedSession): Promise<void> {
  const { sessionId, operationId } = await store.restore(trashId);
  await Promise.all([refresh("sessions"), refresh("trash"), refresh("session", sessionId)]);
  const open = { name: "Open", run: () => go({ session: sessionId }) };
  announce(`Restored “${title || "New session"}”.`, { operationId, actions: [open] });
}

async function rename(session: WireSessionInfo): Promise<void> {
  const initial = titleOf(session);
  const name = await askText({ title: "Rename the session", label: "Name", submit: "Rename", initial });
  if (name === undefined || name === initial) return;
  await agent(session.id).post({ type: "set_session_name", name });
  await refresh("sessions");
}

async function clone({ id }: WireSessionInfo): Promise<void> {
  const { session, branch } = usePlace.getState();
  const { newSessionId } = await agent(id).post({ type: "clone", static: true });
  go({ session: newSessionId, branch: session === id ? branch : undefined });
}

async function trash(session: WireSessionInfo): Promise<void> {
  const place = usePlace.getState();
  const wasOpen = place.session === session.id;
  const { operationId } = await store.trash(session.id);
  if (wasOpen) go({});
  const afterUndo = wasOpen ? () => go(place) : undefined;
  announce(`Moved “${titleOf(session)}” to the trash.`, { operationId, afterUndo });
  await refresh("sessions");
}
