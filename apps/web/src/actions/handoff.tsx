import type { Transcript } from "@offshoot/client";
import type { Point } from "@offshoot/session-format";
import { SquareTerminal } from "lucide-react";
import { lazy } from "react";
import type { Command } from "../ui/menu.tsx";
import { ask } from "../ui/overlay.tsx";
import { askFolder } from "./sessions.tsx";

const HandoffDialog = lazy(() => import("../interop/handoff-dialog.tsx"));

export function handoffCommand(transcript: Transcript, point: Point): Command {
  const run = async (): Promise<void> => {
    const { hasFolder } = transcript;
    const cwd = hasFolder ? undefined : await askFolder({ title: "Choose a folder to continue in" });
    if (hasFolder || cwd !== undefined)
      await ask((answers) => <HandoffDialog transcript={transcript} point={point} cwd={cwd} {...answers} />);
  };
  return { name: "Continue in…", hint: "Claude Code, Codex or pi", icon: SquareTerminal, run };
}
