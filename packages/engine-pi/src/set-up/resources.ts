import { basename, dirname } from "node:path";
import type { Extension, SourceInfo } from "@earendil-works/pi-coding-agent";
import type { Resource, Resources } from "@offshoot/runtime";
import { extensionFailures } from "../services.ts";
import type { LoadedPi } from "./with-pi.ts";

export function listResources(pi: LoadedPi): Resources {
  const { resourceLoader, warnings, keys } = pi;
  const [skills, prompts] = [resourceLoader.getSkills(), resourceLoader.getPrompts()];
  const fatal = extensionFailures(pi);
  const problems: Resources["problems"] = [
    ...fatal.map((message) => ({ message, isFatal: true })),
    ...warnings.flatMap((message) => (fatal.includes(message) ? [] : { message, isFatal: false })),
    ...[...skills.diagnostics, ...prompts.diagnostics].map(({ message, path }) => ({
      message,
      path,
      isFatal: false,
    })),
  ];
  return {
    skills: skills.skills.map(describe),
    prompts: prompts.prompts.map(describe),
    extensions: resourceLoader.getExtensions().extensions.map(describeExtension),
    problems: problems.map((problem) => ({ ...problem, message: keys.hide(problem.message) })),
  };
}

function describe(loaded: { name: string; description?: string; sourceInfo: SourceInfo }): Resource {
  const { path, scope, source } = loaded.sourceInfo;
  return {
    name: loaded.name,
    description: loaded.description || undefined,
    path,
    scope: source === "builtin" ? "built-in" : scope === "project" ? "project" : "user",
  };
}

/** An extension has no name or description but its file, and what it adds. */
function describeExtension({ path, sourceInfo, commands, tools }: Extension): Resource {
  const file = basename(path).replace(/^builtin:|\.[cm]?[jt]s$/g, "");
  const ownName = file === "index" ? basename(dirname(path)) : file;
  const name = sourceInfo.origin === "package" ? `${sourceInfo.source}: ${ownName}` : ownName;
  const added = [...[...commands.keys()].map((command) => `/${command}`), ...tools.keys()];
  return describe({ name, description: added.length > 0 ? `Adds ${added.join(", ")}` : "", sourceInfo });
}
