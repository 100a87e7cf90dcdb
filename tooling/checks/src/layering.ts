import { existsSync, globSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import * as z from "zod";

/** From the bottom up. A package's source may import only from those before it. */
const LAYERS = [
  "@offshoot/session-format",
  "@offshoot/scripted-model",
  "@offshoot/disk",
  "@offshoot/workspace",
  "@offshoot/session-manager",
  "@offshoot/session-files",
  "@offshoot/interop",
  "@offshoot/runtime",
  "@offshoot/engine-pi",
  "@offshoot/experiments",
  "@offshoot/rpc",
  "@offshoot/web",
  "offshoot",
];
/** These run in a browser. */
const PURE = ["@offshoot/session-format", "@offshoot/web"];
/** Imports that only the named packages' source may make. */
const RESTRICTED: [prefix: string, packages: string[]][] = [
  ["@earendil-works/", ["@offshoot/engine-pi"]],
  [
    "@offshoot/session-format/internal",
    [
      "@offshoot/workspace",
      "@offshoot/session-manager",
      "@offshoot/session-files",
      "@offshoot/interop",
      "@offshoot/runtime",
      "@offshoot/experiments",
    ],
  ],
  ["@offshoot/session-manager/internal", ["@offshoot/session-files", "@offshoot/interop"]],
  ["@offshoot/session-files/internal", ["@offshoot/runtime", "@offshoot/experiments"]],
  [
    "@offshoot/workspace/internal",
    [
      "@offshoot/session-manager",
      "@offshoot/session-files",
      "@offshoot/runtime",
      "@offshoot/experiments",
      "@offshoot/rpc",
      "offshoot",
    ],
  ],
];

/** All that these packages may import from the workspace. */
const CONFINED: Record<string, string[]> = {
  "@offshoot/web": [
    "@offshoot/rpc/client",
    "@offshoot/session-format",
    "@offshoot/session-format/internal/shared",
  ],
};

const IMPORT = /(?:\bfrom|\bimport\(?|\.url\)\()\s*"([^"\s]+)"/g;

const dependencies = z.record(z.string(), z.string()).default({});
const manifestSchema = z.object({
  name: z.string(),
  exports: z.record(z.string(), z.unknown()).default({}),
  dependencies,
  devDependencies: dependencies,
});
type Package = z.infer<typeof manifestSchema> & { folder: string };

/** Every import in the workspace at `root` that breaks the layering, as `file: reason`. */
export function findLayeringFaults(root: string): string[] {
  const packages = globSync("{apps,packages}/*/package.json", { cwd: root }).map((manifest) => ({
    ...manifestSchema.parse(JSON.parse(readFileSync(join(root, manifest), "utf8"))),
    folder: join(root, dirname(manifest)),
  }));
  return packages.flatMap((own) => {
    if (!LAYERS.includes(own.name)) return `${own.name}: has no place in LAYERS`;
    return globSync(join(own.folder, "src/**/*.{ts,tsx}")).flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(IMPORT)].flatMap(([, specifier = ""]) => {
        const fault = faultOf(specifier, file, own, packages);
        return fault ? `${relative(root, file)}: "${specifier}" ${fault}` : [];
      }),
    );
  });
}

function faultOf(
  specifier: string,
  file: string,
  own: Package,
  packages: readonly Package[],
): string | undefined {
  if (specifier.startsWith(".")) {
    return resolve(dirname(file), specifier).startsWith(own.folder + sep)
      ? undefined
      : "reaches outside its package";
  }
  if (specifier.startsWith("node:") || builtinModules.includes(specifier)) {
    return PURE.includes(own.name) ? "is not in a browser" : undefined;
  }
  if (
    RESTRICTED.some(
      ([prefix, allowed]) =>
        specifier.startsWith(prefix) && !specifier.endsWith("/shared") && !allowed.includes(own.name),
    )
  )
    return "is not for this package";

  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  const target = packages.find((other) => other.name === name);
  if (target && LAYERS.indexOf(name) >= LAYERS.indexOf(own.name)) return "is not below this package";
  if (target && !(`.${specifier.slice(name.length)}` in target.exports)) return "is not exported";
  if (target && CONFINED[own.name]?.includes(specifier) === false) return "is not for this package";
  if (!target && name.startsWith("@offshoot/")) return "is tooling";
  // A bundled app carries its development dependencies inside it.
  const bundled = existsSync(join(own.folder, "tsdown.config.ts")) && name in own.devDependencies;
  return bundled || name in own.dependencies ? undefined : "is not a dependency";
}
