// The web app in Chromium, on one store that holds the library, a very long session and a large family.
import { linkSync, mkdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { launchChromium } from "@offshoot/test-kit/chromium";
import type { Browser, Page } from "playwright-core";
import { library, SCRATCH, sessionFile, sessionFilesAt } from "./data.ts";
import { type Cells, milliseconds } from "./figures.ts";
import { median } from "./median.ts";
import { PLACE, whileServing } from "./serve.ts";

const FORKS = 200;
const FRAMES = 300;
/** 1,800 pixels a second: two screens. */
const PIXELS_PER_FRAME = 30;
const SETTLING_MS = 2000;

interface View {
  title: string;
  query: string;
  /** It is on screen once this is. */
  shown: string;
  /** What the wheel turns over, and which way. */
  scrolled: string;
  direction: 1 | -1 | "zoom";
}

interface Sample {
  shownMs: number;
  withinAppMs: number | undefined;
  frames: number[];
  scriptBytes: number;
}

export async function* measureWeb(rounds: number): AsyncGenerator<Cells> {
  const { long, family } = prepareStore();
  const views: View[] = [
    {
      title: "A sidebar of 2,000 sessions",
      query: "",
      shown: ".session-row",
      scrolled: ".sidebar-list",
      direction: 1,
    },
    {
      title: "A session of 100,000 entries",
      query: `?session=${long}`,
      shown: ".slot .message",
      scrolled: ".conversation-scroller",
      direction: -1,
    },
    {
      title: `A map of ${FORKS} forks`,
      query: `?session=${family}&view=map`,
      shown: ".run",
      scrolled: ".map-viewport",
      direction: "zoom",
    },
  ];
  const browser = await launchChromium(SCRATCH);
  try {
    for (const view of views) {
      const samples: Sample[] = [];
      for (let round = 0; round < rounds; round++) samples.push(await sample(browser, view));
      const frames = samples.flatMap((each) => each.frames).sort((a, b) => a - b);
      const percentile = (share: number): string =>
        milliseconds(frames[Math.floor(frames.length * share)] ?? 0);
      yield [
        view.title,
        milliseconds(median(samples.map(({ shownMs }) => shownMs))),
        view.query && milliseconds(median(samples.flatMap(({ withinAppMs }) => withinAppMs ?? []))),
        percentile(0.5),
        percentile(0.95),
        percentile(0.99),
        `${Math.round(median(samples.map(({ scriptBytes }) => scriptBytes)) / 1000)} kB`,
      ];
    }
  } finally {
    await browser.close();
  }
}

function prepareStore(): { long: string; family: string } {
  const source = library(2000);
  for (const file of sessionFilesAt(source)) {
    const link = join(PLACE.agentDir, relative(source, file));
    mkdirSync(dirname(link), { recursive: true });
    linkSync(file, link);
  }
  const long = SessionManager.forkFrom(sessionFile(100_000), SCRATCH, PLACE);
  const members = [SessionManager.forkFrom(sessionFile(1000), SCRATCH, PLACE)];
  for (let count = 0; count < FORKS; count++) {
    // Half leave from some turn of the first session, and half from the end of an earlier fork.
    const parent = members[count % 2 === 0 ? 0 : Math.floor(count * 0.7)];
    const turns = parent?.tree.turns() ?? [];
    const entryId = turns.at(count % 2 === 0 ? count % turns.length : -1)?.entryIds[0];
    using fork = SessionManager.open(parent?.fork({ entryId, position: "after" }).file ?? "", PLACE);
    fork.appendMessage({ role: "user", content: `Attempt ${count + 1}` });
    members.push(fork);
  }
  new SessionStore(PLACE).family(members[0]?.getSessionId() ?? "");
  return { long: long.getSessionId(), family: members[0]?.getSessionId() ?? "" };
}

/** A new server, and a browser with nothing cached. */
function sample(browser: Browser, view: View): Promise<Sample> {
  return whileServing(async ({ url, signInUrl }) => {
    await using context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    await context.request.get(signInUrl);
    const page = await context.newPage();
    // The browser's own start-up is not the app's.
    await setTimeout(SETTLING_MS);
    await page.goto(`${url}/${view.query}`, { waitUntil: "commit" });
    const first = await page.evaluate(whenShown, view.shown);
    await setTimeout(SETTLING_MS);
    const frames = await scroll(page, view);
    return { ...first, frames, withinAppMs: view.query ? await openWithinApp(page, url, view) : undefined };
  });
}

/** From the home page, as a click in the sidebar would. */
async function openWithinApp(page: Page, url: string, { query, shown }: View): Promise<number> {
  await page.goto(url);
  await setTimeout(SETTLING_MS);
  const start = await page.evaluate((query) => {
    history.pushState(null, "", query);
    const now = performance.now();
    dispatchEvent(new PopStateEvent("popstate"));
    return now;
  }, query);
  return (await page.evaluate(whenShown, shown)).shownMs - start;
}

/** Runs in the page. */
async function whenShown(selector: string): Promise<Pick<Sample, "shownMs" | "scriptBytes">> {
  const isShown = (): boolean =>
    [...document.querySelectorAll(selector)].some((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  do await new Promise(requestAnimationFrame);
  while (!isShown());
  const scripts = (performance.getEntriesByType("resource") as PerformanceResourceTiming[]).filter(
    ({ name }) => name.endsWith(".js"),
  );
  return {
    shownMs: performance.now(),
    scriptBytes: scripts.reduce((sum, script) => sum + script.encodedBodySize, 0),
  };
}

/** The time from each frame to the next. */
function scroll(page: Page, { scrolled, direction }: View): Promise<number[]> {
  return page.locator(scrolled).evaluate(
    async (element, [direction, count, pixels]) => {
      const times: number[] = [];
      for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < count; frame++) {
        // Out and in again, at a moving point, which pans too.
        const deltaY = direction === "zoom" ? (frame % 100 < 50 ? pixels : -pixels) : direction * pixels;
        element.dispatchEvent(
          new WheelEvent("wheel", { deltaY, clientX: 500 + frame * 2, clientY: 450, bubbles: true }),
        );
        element.scrollBy(0, deltaY);
        const now = await new Promise(requestAnimationFrame);
        times.push(now - last);
        last = now;
      }
      return times;
    },
    [direction, FRAMES, PIXELS_PER_FRAME] as const,
  );
}
