import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { rolldown } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { expect, it } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const read = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

const entryPoints = globSync("packages/*/package.json", { cwd: ROOT })
  .filter((path) => !read(path).private && read(path).name !== "@offshoot/disk")
  .flatMap((path) =>
    Object.entries(read(path).exports)
      .filter(([name]) => !/internal|-worker/.test(name))
      .map(([name, { types }]) => [
        basename(dirname(path)) + name.slice(1).replace("/", "-"),
        join(ROOT, dirname(path), types),
      ]),
  );

it.each(entryPoints)("the API of %s is as reported", async (name, input) => {
  const external = (id) => !id.startsWith(".") && !id.startsWith(ROOT);
  const bundle = await rolldown({
    input,
    external,
    plugins: [dts({ dtsOnly: true, tsconfig: false, generator: "oxc" })],
  });
  const [{ code }] = (await bundle.generate()).output;
  const report = code
    .replace(/^\s*(\/\*\*[\s\S]*?\*\/|\/\/#.*)\n/gm, "")
    .replace(/^export \{.*/m, (line) => line.replaceAll(", ", ",\n  "));
  await expect(report).toMatchFileSnapshot(join(ROOT, "api", `${name}.d.ts`));
});

it("an install from a git URL gets the command's own version and dependencies", () => {
  const [root, command] = [read("package.json"), read("apps/cli/package.json")];
  const installed = (name) => [name, read(`apps/cli/node_modules/${name}/package.json`).version];
  expect(root.dependencies).toEqual(Object.fromEntries(Object.keys(command.dependencies).map(installed)));
  expect(root.version).toBe(command.version);
  expect(root.optionalDependencies).toEqual(command.optionalDependencies);
});
