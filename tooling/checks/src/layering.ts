import { globSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { cruise } from "dependency-cruiser";
import * as z from "zod";
import { BUNDLED, declaredPackagesRule, LAYERS, RULES } from "./layering-rules.ts";

const manifestSchema = z.object({ dependencies: z.record(z.string(), z.string()).default({}) });

/** Every import in the built workspace at `root` that breaks the layering, as `file: reason`. Types count too. */
export async function findLayeringFaults(root: string): Promise<string[]> {
  const folders = globSync("{apps,packages}/*/package.json", { cwd: root }).map((manifest) =>
    posix.dirname(manifest.replaceAll(sep, "/")),
  );
  const declaredRules = folders
    .filter((folder) => folder !== BUNDLED)
    .map((folder) => {
      const manifest = manifestSchema.parse(
        JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")),
      );
      return declaredPackagesRule(folder, Object.keys(manifest.dependencies));
    });
  const { output } = await cruise(
    folders.map((folder) => `${folder}/src`),
    {
      baseDir: root,
      validate: true,
      ruleSet: { forbidden: [...RULES, ...declaredRules] },
      parser: "tsc",
      tsPreCompilationDeps: true,
      doNotFollow: { path: "(^|/)node_modules/|^[^/]+/[^/]+/dist/|^tooling/" },
    },
    { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  );
  if (typeof output === "string") throw new Error(`dependency-cruiser gave no result: ${output}`);
  return [
    ...folders
      .filter((folder) => !LAYERS.includes(folder))
      .map((folder) => `${folder}: has no place in LAYERS`),
    ...output.summary.violations.map(({ from, to, unresolvedTo = to, rule, cycle }) => {
      const way = cycle ? `: ${cycle.map(({ name }) => posix.basename(name)).join(" → ")}` : "";
      return `${from}: "${unresolvedTo}" ${rule.name}${way}`;
    }),
  ];
}
