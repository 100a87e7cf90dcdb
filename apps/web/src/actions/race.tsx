import type { Transcript } from "@offshoot/client";
import type { Point } from "@offshoot/session-format";
import { lazy } from "react";
import { usePreferences } from "../data/preferences.ts";
import { ask } from "../ui/overlay.tsx";
import { askFolder } from "./sessions.tsx";

const RaceDialog = lazy(() => import("../experiments/race-dialog.tsx"));

/** @param there The prompt at the point, to ask again, and the agent that ran that turn. */
export function offerRace(
  { info, lastTurn, promptRows }: Transcript,
  point: Point,
  there?: { prompt?: string; agent?: string },
): Promise<unknown> {
  const agent = promptRows.length > 0 ? lastTurn.driver : usePreferences.getState().agent;
  const origin = { cwd: info.cwd, sessionId: info.id };
  return ask((answers) => <RaceDialog origin={origin} point={point} agent={agent} {...there} {...answers} />);
}

/** A race with no session, from the files of a folder that the user picks. */
export async function offerNewRace(): Promise<void> {
  const cwd = await askFolder({ title: "Race in a folder" });
  const { agent } = usePreferences.getState();
  if (cwd !== undefined) await ask((answers) => <RaceDialog origin={{ cwd }} agent={agent} {...answers} />);
}
