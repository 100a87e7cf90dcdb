// Compiles the scanner into a JavaScript module, so that loading it needs no I/O and no help from a bundler.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const flags = [
  "-O3",
  "--enable",
  "simd",
  "--runtime",
  "stub",
  "--importMemory",
  "--noExportMemory",
  "--noAssert",
];
let binary;
const { error, stderr } = await asc.main(["assembly/json.ts", "--outFile", "json.wasm", ...flags], {
  writeFile: (_, contents) => {
    binary = contents;
  },
});
if (error) throw new Error(stderr.toString(), { cause: error });

mkdirSync("dist/reader", { recursive: true });
writeFileSync(
  "dist/reader/json-wasm.js",
  `export const JSON_WASM = "${Buffer.from(binary).toString("base64")}";\n`,
);
