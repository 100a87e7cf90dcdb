import { delimiter, join } from "node:path";
import { canonical } from "@offshoot/disk";
import { shellWord } from "../terminal/safe-text.ts";
import type { GlobalOptions } from "./context.ts";

/** The bundle is in `dist`, beside this. */
const BIN = join(import.meta.dirname, "..", "bin.mjs");

/** What runs this copy of Offshoot on this store, from any folder. After `npm start` or `npx`, the user's shell has no `offshoot`. */
export function ownCommand({ sessionDir }: GlobalOptions): string {
  const isOnPath = (process.env.PATH ?? "")
    .split(delimiter)
    // npm adds these only for the script that it runs.
    .filter((folder) => !folder.includes("node_modules"))
    .some((folder) => canonical(join(folder, "offshoot")) === canonical(BIN));
  const program = isOnPath ? "offshoot" : `node ${shellWord(BIN)}`;
  return sessionDir ? `${program} --session-dir ${shellWord(canonical(sessionDir))}` : program;
}
