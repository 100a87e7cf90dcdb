import { Pace } from "@offshoot/disk";
import { addTo } from "../collections.ts";
import type { Reason } from "../reasons.ts";
import type { Change } from "./history.ts";
import {
  type Evidence,
  type Lead,
  type Leads,
  OUTSIDE,
  type Sighting,
  type TrailEnd,
  UNREADABLE,
} from "./leads.ts";
import type { Moment, Moments } from "./moments.ts";

/** A line with more trails than this is past telling. */
const MOST_TRAILS = 16;

/** One way back from a line that was asked about. */
interface Trail {
  asked: number;
  /** Where that line is, at the moment which the trail has reached. */
  place: number;
  reasons: readonly Reason[];
}

/**
 * Follows lines back until each ends in a turn or in none. Every move leads to the start of the same step or to
 * an earlier one, so taking the latest first visits each moment once, with all the trails that pass through it.
 */
export async function traceLines(
  { signal }: Evidence,
  moments: Moments,
  sighting: Sighting,
  places: readonly number[],
): Promise<Map<number, TrailEnd[]>> {
  const endings = new Map<number, TrailEnd[]>();
  const waiting = { to: new Map<Change, Trail[]>(), from: new Map<Change, Trail[]>() };
  const splits = new Map<number, number>();

  const follow = async (moment: Moment | undefined, trails: readonly Trail[]): Promise<void> => {
    let others: Leads | undefined;
    for (const { asked, place, reasons: soFar } of trails) {
      let leads: Lead[] = moment?.earlier(place) ?? [UNREADABLE];
      if (leads.length === 0) {
        others ??= await moment?.others();
        leads = others?.get(place) ?? [OUTSIDE];
      }
      if (leads.length > 1) {
        splits.set(asked, (splits.get(asked) ?? 1) + leads.length - 1);
        if ((splits.get(asked) ?? 0) > MOST_TRAILS) leads = [{ reasons: ["rivals"] }];
      }
      for (const lead of leads) {
        const reasons = lead.reasons.length > 0 ? [...soFar, ...lead.reasons] : soFar;
        if ("change" in lead) addTo(waiting[lead.side], lead.change, { asked, place: lead.place, reasons });
        else addTo(endings, asked, { step: lead.step, reasons });
      }
    }
  };

  await follow(
    await moments.seen(sighting),
    places.map((place) => ({ asked: place, place, reasons: [] })),
  );
  for (const pace = new Pace(signal); ; ) {
    const [next] = (["to", "from"] as const)
      .flatMap((side) => [...waiting[side]].map(([change, trails]) => ({ change, side, trails })))
      .sort((a, b) => b.change.step.start - a.change.step.start);
    if (!next) return endings;
    waiting[next.side].delete(next.change);
    if (pace.isDue) await pace.pause();
    await follow(await moments.at(next), next.trails);
  }
}
