/** A file's times come from a clock that may be this far behind ours. */
export const CLOCK_LAG_MS = 10;
/** FAT, exFAT and HFS+ may keep only whole seconds, or only every other one. */
const COARSEST_TICK_MS = 2000;

/** How much later than one of a file's times the change that it stands for may have come. */
export const slackOf = (fileTime: number): number =>
  CLOCK_LAG_MS + (fileTime % 1000 === 0 ? COARSEST_TICK_MS : 0);

export const mayBeAfter = (fileTime: number, time: number): boolean => fileTime + slackOf(fileTime) > time;
