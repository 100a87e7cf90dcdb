import type { IForbiddenRuleType } from "dependency-cruiser";

/** From the bottom up. A package's source may import only from those before it. */
export const LAYERS: readonly string[] = [
  "packages/session-format",
  "packages/client",
  "packages/scripted-model",
  "packages/disk",
  "packages/workspace",
  "packages/sandbox",
  "packages/session-manager",
  "packages/session-files",
  "packages/hooks",
  "packages/interop",
  "packages/sharing",
  "packages/runtime",
  "packages/engine-pi",
  "packages/drivers",
  "packages/experiments",
  "packages/workers",
  "packages/rpc",
  "packages/mcp",
  "apps/web",
  "apps/cli",
];

/** The packages that may import each one's `/internal`. `session-format/internal/shared` is for all. */
const INSIDERS: Record<string, string[]> = {
  "session-format": [
    "workspace",
    "session-manager",
    "session-files",
    "interop",
    "sharing",
    "runtime",
    "experiments",
  ],
  "session-manager": ["session-files", "hooks", "interop", "sharing", "experiments"],
  interop: ["sharing", "experiments", "workers"],
  sharing: ["workers"],
  experiments: ["workers"],
  hooks: ["engine-pi", "rpc", "cli"],
  "session-files": ["engine-pi", "drivers", "hooks", "interop", "runtime", "experiments", "rpc"],
  client: ["rpc"],
  rpc: ["mcp", "cli"],
  workspace: [
    "sandbox",
    "session-manager",
    "session-files",
    "hooks",
    "sharing",
    "runtime",
    "engine-pi",
    "drivers",
    "experiments",
    "workers",
    "rpc",
    "cli",
  ],
};

/** The command is bundled, and carries its development dependencies inside it. */
export const BUNDLED = "apps/cli";

const WORKSPACE = "^(apps|packages)/";

function sourceOf(...names: string[]): string {
  return `${WORKSPACE}(${names.join("|")})/src/`;
}

/** An import of another package resolves into its `dist`. Each rule's name ends the sentence "This import…". */
export const RULES: IForbiddenRuleType[] = [
  { name: "is part of a cycle", from: {}, to: { circular: true } },
  { name: "is not exported, not installed or not built", from: {}, to: { couldNotResolve: true } },
  { name: "is tooling", from: {}, to: { path: "^tooling/" } },
  {
    name: "reaches outside its package",
    from: { path: "^([^/]+/[^/]+)/" },
    to: { dependencyTypes: ["local"], pathNot: "^$1/" },
  },
  ...LAYERS.map((folder, level) => ({
    name: "is not below this package",
    from: { path: `^${folder}/` },
    to: { path: `^(${LAYERS.slice(level).join("|")})/dist/` },
  })),
  {
    name: "is not in a browser",
    from: { path: sourceOf("session-format", "client", "web") },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "is not for this package",
    from: { pathNot: sourceOf("engine-pi") },
    to: { path: "node_modules/@earendil-works/" },
  },
  ...Object.entries(INSIDERS).map(([name, insiders]) => ({
    name: "is not for this package",
    from: { pathNot: sourceOf(...insiders) },
    to: { path: `^packages/${name}/dist/internal\\.` },
  })),
  {
    name: "is not for this package",
    from: { path: sourceOf("web") },
    to: { path: "^packages/", pathNot: "^packages/(client|session-format)/" },
  },
  { name: "is not a dependency", from: {}, to: { dependencyTypes: ["npm-no-pkg", "npm-unknown"] } },
  {
    name: "is not a dependency",
    from: { pathNot: `^${BUNDLED}/` },
    to: { dependencyTypes: ["npm-dev"], dependencyTypesNot: ["npm"] },
  },
];

/** A workspace package is a link and not in `node_modules`, so dependency-cruiser does not look for it in a manifest. */
export function declaredPackagesRule(folder: string, declared: readonly string[]): IForbiddenRuleType {
  const undeclared = LAYERS.slice(0, LAYERS.indexOf(folder)).filter(
    (below) => !declared.includes(below.replace(/^\w+/, "@offshoot")),
  );
  return {
    name: "is not a dependency",
    from: { path: `^${folder}/` },
    to: { path: `^(${undeclared.join("|")})/dist/` },
  };
}
