import { join } from "node:path";
import { scratchFolder, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { findLayeringFaults } from "../src/layering.ts";

function faultsOf(folder, source) {
  const root = scratchFolder();
  const manifest = (name, fields) =>
    writeFile(
      join(root, "packages", name, "package.json"),
      JSON.stringify({ name: `@offshoot/${name}`, exports: { ".": "" }, ...fields }),
    );
  manifest("session-format", {});
  manifest("workspace", { dependencies: { "@offshoot/session-format": "*" }, devDependencies: { zod: "*" } });
  manifest("web", { dependencies: { "@offshoot/workspace": "*" } });
  writeFile(join(root, "packages", folder, "src", "a.ts"), source);
  return findLayeringFaults(root);
}

it("allows imports from below, through exports", () => {
  expect(
    faultsOf(
      "workspace",
      'import "@offshoot/session-format"; import "node:fs"; import "./b.ts"; a ? "Forked from " : "Not";',
    ),
  ).toEqual([]);
});

it.each([
  ["session-format", 'import { a } from "@offshoot/workspace";', "is not below"],
  ["session-format", 'await import("node:fs");', "is not in a browser"],
  ["workspace", 'export * from "../../session-format/src/a.ts";', "reaches outside"],
  ["workspace", 'import "@offshoot/session-format/dist/a.js";', "is not exported"],
  ["web", 'import "@offshoot/session-format/internal";', "is not for this package"],
  ["workspace", 'import type { A } from "@earendil-works/pi-coding-agent";', "is not for this package"],
  ["workspace", 'import "@offshoot/test-kit";', "is tooling"],
  ["web", 'import "@offshoot/workspace";', "is not for this package"],
  ["workspace", 'import "zod";', "is not a dependency"],
])("in %s, refuses %s", (folder, source, reason) => {
  expect(faultsOf(folder, source)).toEqual([expect.stringContaining(reason)]);
});
