import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { findLayeringFaults } from "../src/layering.ts";

const REFUSED = [
  ["packages/session-format", 'import { a } from "@offshoot/workspace";', "is not below"],
  ["packages/session-format", 'await import("node:fs");', "is not in a browser"],
  ["packages/workspace", 'export * from "../../session-format/src/b.ts";', "reaches outside"],
  ["packages/workspace", 'import "@offshoot/session-format/dist/index.js";', "is not exported"],
  ["apps/web", 'import "@offshoot/session-format/internal";', "is not for this package"],
  ["packages/workspace", 'import type { A } from "@earendil-works/pi-ai";', "is not for this package"],
  ["packages/workspace", 'import "@offshoot/test-kit";', "is tooling"],
  ["apps/web", 'import "@offshoot/workspace";', "is not for this package"],
  ["packages/workspace", 'import "@offshoot/disk";', "is not a dependency"],
  ["packages/workspace", 'import "zod";', "is not a dependency"],
  ["packages/workspace", 'import "undeclared";', "is not a dependency"],
];

it("allows imports from below through exports, and refuses all others and cycles", async () => {
  const root = scratchFolder();
  const write = (path, text = "") => writeFile(join(root, path), text);
  const install = (folder, name, fields = {}) => {
    const exports = { ".": "./dist/index.js", "./internal": "./dist/internal.js" };
    write(`${folder}/package.json`, JSON.stringify({ name, exports, ...fields }));
    for (const file of ["dist/index.js", "dist/internal.js", "src/b.ts"]) write(`${folder}/${file}`);
    if (!folder.startsWith("node_modules"))
      symlinkSync(join(root, folder), join(root, "node_modules", name), "junction");
  };
  mkdirSync(join(root, "node_modules/@offshoot"), { recursive: true });
  for (const name of ["zod", "undeclared", "@earendil-works/pi-ai"]) install(`node_modules/${name}`, name);
  const dependencies = {
    "@offshoot/session-format": "*",
    "@offshoot/workspace": "*",
    "@earendil-works/pi-ai": "*",
  };
  for (const folder of [
    "packages/session-format",
    "packages/workspace",
    "packages/disk",
    "packages/new",
    "apps/web",
    "tooling/test-kit",
  ])
    install(folder, `@offshoot/${folder.split("/")[1]}`, { dependencies, devDependencies: { zod: "*" } });

  write(
    "packages/workspace/src/sound.ts",
    'import "@offshoot/session-format"; import "node:fs"; import "./b.ts";',
  );
  write("packages/workspace/src/one.ts", 'import type { Two } from "./two.ts";');
  write("packages/workspace/src/two.ts", 'import "./one.ts";');
  for (const [index, [folder, source]] of REFUSED.entries()) write(`${folder}/src/${index}.ts`, source);

  const faults = await findLayeringFaults(root);
  const expected = [
    "packages/new: has no place in LAYERS",
    "src/(one|two).ts: .* is part of a cycle",
    ...REFUSED.map(([folder, , reason], index) => `${folder}/src/${index}.ts: .* ${reason}`),
  ];
  for (const fault of expected) expect(faults).toContainEqual(expect.stringMatching(fault));
  expect(faults).toHaveLength(expected.length);
});
