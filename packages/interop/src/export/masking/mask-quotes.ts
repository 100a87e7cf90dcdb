import { Pace } from "@offshoot/disk";
import type { SessionManager } from "@offshoot/session-manager";
import { Masker } from "./masker.ts";

const BATCH = 200;

/** Masks what is quoted from some sessions as their exports would. It reads them whole, since a secret may be named anywhere. */
export async function quoteMasker(
  sessions: readonly SessionManager[],
  cwd: string,
  signal?: AbortSignal,
): Promise<Pick<Masker, "mask" | "maskText">> {
  const [masker, pace] = [new Masker(cwd), new Pace(signal)];
  const seen = new Set<string>();
  for (const { tree } of sessions) {
    // Forks share most of their entries.
    const fresh: string[] = [];
    for (let place = 0; place < tree.size; place++) {
      const key = `${tree.shape.id(place)} ${tree.shape.time(place)}`;
      if (!seen.has(key)) fresh.push(tree.shape.id(place));
      seen.add(key);
    }
    for (let start = 0; start < fresh.length; start += BATCH)
      for await (const entry of pace.over(tree.entries(fresh.slice(start, start + BATCH))))
        await masker.learn(entry);
  }
  await masker.finishLearning();
  return masker;
}
