import { posix } from "node:path";
import type { GitPath } from "../../store/paths.ts";
import { isRebuildable } from "../../store/watch.ts";
import type { Source } from "./source.ts";

/** What no project needs in order to run: the litter of systems, editors and agents, logs, reports and caches. */
const NOISE = [
  /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini|\.idea|\.vscode|\.vs|\.history|\.claude|\.codex|\.pi|\.offshoot|\.worktreeinclude)(\/|$)/,
  /(^|\/)(logs?|\.?te?mp|coverage|\.coverage|htmlcov|\.nyc_output|test-results|playwright-report|nohup\.out)(\/|$)/,
  /(^|\/)(__pycache__|\.[\w-]*cache|\.turbo|\.gradle|\.tox|\.hypothesis|\.ipynb_checkpoints)(\/|$)/,
  /(\.(log(\.\d+)?|py[co]|o|class|tsbuildinfo|sw[a-p]|bak|orig|rej|tmp|pid|iml)|~)$/,
];
const MOST_NEEDED = /(^|\/)(node_modules|\.?venv|vendor|\.env[^/]*)$/;

const isNoise = (path: GitPath): boolean => NOISE.some((pattern) => pattern.test(path));

/** The ignored things that a source has and a worktree does not, the most needed first. */
export function lackedFrom({ ignored }: Source, isThere: (path: GitPath) => boolean): GitPath[] {
  const holdsOnlyNoise = (inside: GitPath[]): boolean => inside.length > 0 && inside.every(isNoise);
  const rankOf = (path: GitPath): number => path.split("/").length + (MOST_NEEDED.test(path) ? 0 : 1000);
  const lacked = [...ignored]
    .flatMap(([path, inside]) => (isNoise(path) || holdsOnlyNoise(inside) || isThere(path) ? [] : path))
    .sort((a, b) => rankOf(a) - rankOf(b));
  // The root's `node_modules` stands for that of each package.
  const atRoot = new Set(lacked.filter((path) => !path.includes("/") && isRebuildable(path)));
  return lacked.filter((path) => atRoot.has(path) || !atRoot.has(posix.basename(path)));
}
