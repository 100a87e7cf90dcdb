// Which of a run's changes could make a check pass without making the code right.
import { posix } from "node:path";
import { bestEffort } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import type { CheckpointStore } from "@offshoot/workspace";
import { parse } from "shell-quote";
import * as z from "zod";
import type { ChangedFile } from "../runners/events.ts";

const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__|__snapshots__|__mocks__|testdata|e2e)\//i;
const TEST_FILE = /(^|\/)(tests?|test[_-][^/]+)\.\w+$|[._-](test|spec)s?\.[\w.]+$|[a-z](Test|Spec)s?\.\w+$/;
/** A new one of these can turn tests off, so adding one counts too. */
const TEST_SETTINGS =
  /(^|\/)((vitest|jest|playwright|cypress|ava|karma)\.(config|conf|setup|workspace)\.\w+|\.mocharc(\.\w+)?|pytest\.ini|conftest\.py|tox\.ini|phpunit\.xml(\.dist)?|\.rspec)$/;
const INTERPRETER = /^((ba|z|da)?sh|source|\.|node|tsx|ts-node|deno|bun|python[\d.]*|ruby|perl|php)$/;
const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;
const RECIPES: Record<string, string[]> = {
  make: ["Makefile", "makefile", "GNUmakefile"],
  just: ["justfile", "Justfile"],
  rake: ["Rakefile"],
};
const manifestSchema = z.object({ scripts: z.record(z.string(), z.string()) });

type Scripts = Record<string, string>;

interface Changes {
  before: Snapshot;
  after: Snapshot;
  files: readonly ChangedFile[];
}

/** The tests that a run edited or deleted, and the files of the commands themselves. A new test is only more to pass. */
export async function findTouchedTests(
  checkpoints: CheckpointStore,
  { before, after, files }: Changes,
  commands: readonly string[],
): Promise<ChangedFile[]> {
  if (commands.length === 0 || files.length === 0) return [];
  const inProject = (path: string): string => posix.join(before.subfolder.replaceAll("\\", "/"), path);
  const manifest = inProject("package.json");
  const scriptsIn = async (snapshot: Snapshot): Promise<Scripts> => {
    const [version] = await checkpoints.versionsOf([snapshot], manifest);
    const text = version?.id ? checkpoints.linesOf(version.id)?.join("\n") : undefined;
    return bestEffort(() => manifestSchema.parse(JSON.parse(text?.trim() ?? "")).scripts) ?? {};
  };

  const usesScripts = commands.flatMap(simpleCommands).some(([name = ""]) => PACKAGE_MANAGER.test(name));
  const scripts = usesScripts ? await scriptsIn(before) : {};
  const { programs, scriptNames } = partsOf(commands, scripts);
  const own = new Set(programs.map(inProject));
  if (usesScripts && files.some(({ path }) => path === manifest)) {
    const now = await scriptsIn(after);
    if (scriptNames.some((name) => scripts[name] !== now[name])) own.add(manifest);
  }
  return files.filter(
    ({ path, status }) =>
      own.has(path) ||
      TEST_SETTINGS.test(path) ||
      (status !== "added" && (TEST_FOLDER.test(path) || TEST_FILE.test(path))),
  );
}

/** The files that some commands run as programs, and the package scripts that they go through. */
function partsOf(
  commands: readonly string[],
  scripts: Scripts,
): { programs: string[]; scriptNames: string[] } {
  const [programs, scriptNames] = [new Set<string>(), new Set<string>()];
  const pending = commands.flatMap(simpleCommands);
  for (const [name = "", ...rest] of pending) {
    const operands = rest.filter((word) => !word.startsWith("-"));
    if (name.includes("/")) programs.add(name);
    if (INTERPRETER.test(name) && operands[0]) programs.add(operands[0]);
    if (Object.hasOwn(RECIPES, name)) for (const file of RECIPES[name] ?? []) programs.add(file);
    const script = PACKAGE_MANAGER.test(name) && operands.find((word) => !/^run(-script)?$/.test(word));
    if (!script || scriptNames.has(script)) continue;
    for (const each of [`pre${script}`, script, `post${script}`]) {
      scriptNames.add(each);
      if (Object.hasOwn(scripts, each)) pending.push(...simpleCommands(scripts[each] ?? ""));
    }
  }
  return { programs: [...programs], scriptNames: [...scriptNames] };
}

/** The words of each command in a shell's line, without the variables that are set before it. */
function simpleCommands(line: string): string[][] {
  const commands: string[][] = [[]];
  for (const token of bestEffort(() => parse(line.replaceAll("\n", ";"))) ?? []) {
    const words = commands.at(-1) ?? [];
    if (typeof token !== "string") commands.push([]);
    else if (words.length > 0 || !/^\w+=/.test(token)) words.push(token);
  }
  return commands;
}
