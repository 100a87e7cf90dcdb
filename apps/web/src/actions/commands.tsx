// What both a menu and the palette offer.
import type { Transcript } from "@offshoot/client";
import { FileDiff, FolderGit2, GitFork, Share, Undo2 } from "lucide-react";
import { lazy } from "react";
import { THEMES, usePreferences } from "../data/preferences.ts";
import { offerRestore } from "../files/restore-dialog.tsx";
import { showFiles } from "../files-panel/with-files.tsx";
import { pushCommand } from "../sharing/commands.tsx";
import type { Command } from "../ui/menu.tsx";
import { ask } from "../ui/overlay.tsx";
import { commitCommands } from "./commits.tsx";
import { endOf, fork, tipOf } from "./forks.ts";
import { handoffCommand } from "./handoff.tsx";
import { sessionCommands } from "./sessions.tsx";

const ExportDialog = lazy(() => import("../interop/export-dialog.tsx"));

export function openSessionCommands(transcript: Transcript): Command[] {
  const { info } = transcript;
  return [
    {
      name: "Fork this branch",
      icon: GitFork,
      actsAtOnce: true,
      run: () => fork(transcript, endOf(transcript), info.id),
    },
    {
      name: "Fork with its own copy of the files",
      icon: FolderGit2,
      actsAtOnce: true,
      run: () => fork(transcript, tipOf(transcript), info.id, { worktree: true }),
    },
    handoffCommand(transcript, tipOf(transcript)),
    {
      name: "Show what this session has changed",
      icon: FileDiff,
      run: () => showFiles("session"),
    },
    ...commitCommands(info.id),
    {
      name: "Undo the last restore of files",
      icon: Undo2,
      run: () => offerRestore({ sessionId: info.id, title: "Undo the last restore", to: "undo" }),
    },
    {
      name: "Export this branch",
      icon: Share,
      run: () =>
        ask((answers) => (
          <ExportDialog sessionId={info.id} leafId={transcript.leafId ?? undefined} {...answers} />
        )),
    },
    pushCommand(info),
    ...sessionCommands(info),
  ];
}

export function themeCommands(current?: string): Command[] {
  return THEMES.map((theme) => ({
    name: theme === "system" ? "Use the system's theme" : `Use the ${theme} theme`,
    checked: theme === current,
    run: () => usePreferences.setState({ theme }),
  }));
}
