// An install from a git URL takes the root package for the command, so the root has the command's version.
import { readFileSync, writeFileSync } from "node:fs";

const [root, command] = ["../package.json", "../apps/cli/package.json"].map(
  (path) => new URL(path, import.meta.url),
);
const read = (/** @type {URL} */ url) => JSON.parse(readFileSync(url, "utf8"));

writeFileSync(root, `${JSON.stringify({ ...read(root), version: read(command).version }, null, 2)}\n`);
