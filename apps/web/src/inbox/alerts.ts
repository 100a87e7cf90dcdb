// The notification and the sound. Every tab hears the same news, and one of them raises each alert.
import type { InboxItem } from "@offshoot/client";
import { go } from "../data/place.ts";
import { storageKey } from "../data/stored.ts";
import logo from "../logo.svg";
import { isNews, placeOf, useAlerts, useRead } from "./data.ts";
import { itemDetail, itemTitle, STATE_NAMES } from "./words.ts";

/** Time for the tab that the user is in to say that they have seen it. */
const GRACE_MS = 700;
/** Longer than another tab can take to hear the same news. */
const CLAIMED_MS = 90_000;
const NOTE_SECONDS = 0.16;
/** In hertz. A question stays level, an end rises, and a failure falls. */
const TUNES: Partial<Record<InboxItem["state"], number[]>> = { waiting: [880, 880], failed: [440, 330] };
const USUAL_TUNE = [660, 880];

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export async function raise(items: readonly InboxItem[]): Promise<void> {
  await pause(GRACE_MS);
  const news = items.filter((item) => isNews(item, useRead.getState()));
  const { notifies, sounds } = useAlerts.getState();
  if (notifies && window.Notification?.permission === "granted")
    for (const item of news) once("notification", item, () => show(item));
  // A browser keeps a tab silent until the user has done something in it.
  const [first] = news;
  if (first && sounds && navigator.userActivation.hasBeenActive)
    once("sound", first, () => chime(first.state));
}

/** Raises an alert in only one tab, by taking a lock. Over plain HTTP from another machine there are no locks, and every tab raises it. */
function once(alert: string, { id, since }: InboxItem, work: () => void): void {
  const claim = async (lock: unknown): Promise<void> => {
    if (lock === null) return;
    work();
    await pause(CLAIMED_MS);
  };
  const name = storageKey(`${alert} ${id} ${since}`);
  (navigator.locks?.request(name, { ifAvailable: true }, claim) ?? claim(name)).catch(() => undefined);
}

function show(item: InboxItem): void {
  const title = `${STATE_NAMES[item.state]}: ${itemTitle(item)}`;
  const notification = new Notification(title, {
    body: itemDetail(item),
    icon: logo,
    tag: `${item.id} ${item.since}`,
  });
  notification.onclick = () => {
    focus();
    go(placeOf(item) ?? { view: "inbox" });
    notification.close();
  };
}

export function chime(state: InboxItem["state"]): void {
  const audio = new AudioContext();
  const tune = TUNES[state] ?? USUAL_TUNE;
  for (const [index, frequency] of tune.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
    if (index === tune.length - 1) note.onended = () => void audio.close();
  }
}
