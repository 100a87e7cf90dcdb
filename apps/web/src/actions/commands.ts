// What both a menu and the palette offer.
import type { Transcript } from "@offshoot/rpc/client";
import { GitFork } from "lucide-react";
import { THEMES, usePreferences } from "../data/preferences.ts";
import type { Command } from "../ui/menu.tsx";
import { endOf, fork } from "./forks.ts";
import { sessionCommands } from "./sessions.tsx";

export function openSessionCommands(transcript: Transcript): Command[] {
  const { info } = transcript;
  return [
    { name: "Fork this branch", icon: GitFork, run: () => fork(transcript, endOf(transcript), info.id) },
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
