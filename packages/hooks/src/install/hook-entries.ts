// Offshoot's entries in the text of an agent's settings: `{hooks: {EVENT: [{matcher, hooks: [{command}]}]}}`.
import { isDeepStrictEqual } from "node:util";
import type { JSONPath } from "jsonc-parser";
import { appended, nodeAt, replaced, textOf, without } from "./json-text.ts";
import { isLauncherCommand } from "./launcher.ts";
import { groupsOf, type HookGroup, parseSettings, type Settings } from "./settings-file.ts";

/** The text of each array and object that was empty before ours went into it, by its path joined with dots. */
export type Empties = Record<string, string>;

export interface HookPosition {
  event: string;
  group: number;
  hook: number;
}

/** Where our hooks are, whichever copy of Offshoot put them there. */
export function ourHooksIn(settings: Settings): HookPosition[] {
  return Object.keys(settings.hooks ?? {}).flatMap((event) =>
    groupsOf(settings, event).flatMap(({ hooks = [] }, group) =>
      hooks.flatMap(({ command }, hook) => (isLauncherCommand(command) ? { event, group, hook } : [])),
    ),
  );
}

/** The text with exactly the wanted groups of ours. They go last, since Codex remembers its trust in a hook by position. */
export function withHooks(
  original: string,
  wanted: Record<string, HookGroup>,
  known: Empties,
): { text: string; empties: Empties } {
  const isWanted = (settings: Settings, { event, group }: HookPosition): boolean =>
    isDeepStrictEqual(groupsOf(settings, event)[group], wanted[event]);
  let text = withoutHooks(original, known, isWanted);
  const empties = ourHooksIn(parseSettings(text)).length > 0 ? { ...known } : {};
  const add = (path: string[], value: unknown, key?: string): void => {
    const container = nodeAt(text, path);
    if (!container) return;
    if (!container.children?.length) empties[path.join(".")] = textOf(text, container);
    text = appended(text, container, value, key);
  };
  for (const [event, group] of Object.entries(wanted)) {
    const settings = parseSettings(text);
    if (ourHooksIn(settings).some((position) => position.event === event)) continue;
    if (!settings.hooks) add([], { [event]: [group] }, "hooks");
    else if (!settings.hooks[event]) add(["hooks"], [group], event);
    else add(["hooks", event], group);
  }
  return { text, empties };
}

/** The text without our hooks, and without the arrays and objects that were there only to hold them. */
export function withoutHooks(
  original: string,
  empties: Empties,
  stays: (settings: Settings, position: HookPosition) => boolean = () => false,
): string {
  const settings = parseSettings(original);
  return ourHooksIn(settings)
    .filter((position) => !stays(settings, position))
    .reduceRight(
      (text, { event, group, hook }) => pruned(text, ["hooks", event, group, "hooks", hook], empties),
      original,
    );
}

function pruned(text: string, path: JSONPath, empties: Empties): string {
  const above = path.slice(0, -1);
  const [node, container] = [nodeAt(text, path), nodeAt(text, above)];
  if (!node || !container) return text;
  // A group with no hooks is nothing, whatever else it says.
  const isLast = container.children?.length === 1 || typeof above.at(-1) === "number";
  if (!isLast) return without(text, node);
  const empty = empties[above.join(".")];
  if (empty !== undefined) return replaced(text, container, empty);
  return above.length > 0 ? pruned(text, above, empties) : without(text, node);
}
