import { fileURLToPath } from "node:url";

/** A file beside pi's entry point, which its `exports` need not name. */
export function piFile(path: string): URL {
  return new URL(path, import.meta.resolve("@earendil-works/pi-coding-agent"));
}

/** The script that is pi's own command. */
export function piCommand(): string {
  return fileURLToPath(piFile("bundle/cli.js"));
}
