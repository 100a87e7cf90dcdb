import type { Transcript } from "@offshoot/client";
import type { Point } from "@offshoot/session-format";
import { lazy } from "react";
import { ask } from "../ui/overlay.tsx";

const RaceDialog = lazy(() => import("../experiments/race-dialog.tsx"));

/** @param prompt The one at the point, to ask again. */
export function offerRace({ info }: Transcript, point: Point, prompt?: string): Promise<unknown> {
  return ask((answers) => <RaceDialog session={info} point={point} prompt={prompt} {...answers} />);
}
