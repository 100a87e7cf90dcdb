// The experiments' dialogs are loaded when one is first opened.
import type { Transcript } from "@offshoot/client";
import { Bug, Columns2, Flag, GitMerge, MessageCircleQuestion, ScrollText, Undo2 } from "lucide-react";
import { lazy } from "react";
import { go } from "../data/place.ts";
import type { Command } from "../ui/menu.tsx";
import { ask } from "../ui/overlay.tsx";
import { tipOf } from "./forks.ts";
import { offerRace } from "./race.tsx";

const BisectDialog = lazy(() => import("../experiments/bisect-dialog.tsx"));
const BlamePicker = lazy(() => import("../experiments/blame-picker.tsx"));
const ComparePicker = lazy(() => import("../experiments/compare-picker.tsx"));
const MergeDialog = lazy(() => import("../experiments/merge-dialog.tsx"));

export function offerMerge(forkId: string, { undo = false } = {}): Promise<unknown> {
  return ask((answers) => <MergeDialog forkId={forkId} undo={undo} {...answers} />);
}

export function experimentCommands(transcript: Transcript): Command[] {
  const { info } = transcript;
  const merging = [
    { name: "Merge into the parent", icon: GitMerge, run: () => offerMerge(info.id) },
    { name: "Undo the last merge of this fork", icon: Undo2, run: () => offerMerge(info.id, { undo: true }) },
  ];
  return [
    {
      name: "Compare with another",
      icon: Columns2,
      run: () => ask((answers) => <ComparePicker transcript={transcript} {...answers} />),
    },
    { name: "Race several attempts", icon: Flag, run: () => offerRace(transcript, tipOf(transcript)) },
    ...(info.parentPath ? merging : []),
    {
      name: "Bisect: find the turn that broke it",
      icon: Bug,
      run: () => ask((answers) => <BisectDialog transcript={transcript} {...answers} />),
    },
    {
      name: "Blame: find the turn that wrote a line",
      icon: ScrollText,
      run: () => ask((answers) => <BlamePicker transcript={transcript} {...answers} />),
    },
    {
      name: "Why: ask every session about a line",
      icon: MessageCircleQuestion,
      run: () => go({ view: "why", project: info.cwd }),
    },
  ];
}
