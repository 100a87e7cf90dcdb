import type { Transcript } from "@offshoot/client";
import type { Point } from "@offshoot/session-format";
import { lazy } from "react";
import { usePreferences } from "../data/preferences.ts";
import { ask } from "../ui/overlay.tsx";

const RaceDialog = lazy(() => import("../experiments/race-dialog.tsx"));

/** @param there The prompt at the point, to ask again, and the agent that ran that turn. */
export function offerRace(
  { info, lastTurn, promptRows }: Transcript,
  point: Point,
  there?: { prompt?: string; agent?: string },
): Promise<unknown> {
  const agent = promptRows.length > 0 ? lastTurn.driver : usePreferences.getState().agent;
  return ask((answers) => <RaceDialog session={info} point={point} agent={agent} {...there} {...answers} />);
}
