/** How a race names the fork of each of its runs. */
const RUN_NAME = /^Run (\d+)[,:] /;

interface Fork {
  name?: string | null;
  path: string;
  created: string;
}

const runNumber = ({ name }: Fork): number | undefined => Number(RUN_NAME.exec(name ?? "")?.[1]) || undefined;

/** The forks of one session, oldest first. A race makes its forks all at once, so its runs go by their numbers. */
export function inForkOrder<Item extends Fork>(forks: readonly Item[]): Item[] {
  if (forks.length < 2) return [...forks];
  const byAge = forks.toSorted((a, b) => (a.created + a.path < b.created + b.path ? -1 : 1));
  const runs = splitIntoRaces(byAge.filter(runNumber)).flatMap((race) =>
    race.sort((a, b) => (runNumber(a) ?? 0) - (runNumber(b) ?? 0)),
  );
  return byAge.map((fork) => (runNumber(fork) && runs.shift()) || fork);
}

/** Where a number comes again, another race has begun: at the longest pause since that number's last run. */
function splitIntoRaces<Item extends Fork>(runs: readonly Item[]): Item[][] {
  const races: Item[][] = [];
  let race: Item[] = [];
  for (const run of runs) {
    const namesake = race.findIndex((other) => runNumber(other) === runNumber(run));
    race.push(run);
    if (namesake < 0) continue;
    const times = race.slice(namesake).map(({ created }) => Date.parse(created));
    const pauses = times.slice(1).map((time, index) => time - (times[index] ?? time));
    const start = namesake + 1 + Math.max(0, pauses.lastIndexOf(Math.max(...pauses)));
    races.push(race.slice(0, start));
    race = race.slice(start);
  }
  return [...races, race];
}
