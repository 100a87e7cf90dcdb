// What the kit asks of the machine: its programs, a port, and a user that is not root.
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { AddressInfo, Server } from "node:net";
import { delimiter, join } from "node:path";

/** The id of the user `nobody`, and of its group. */
export const NOBODY = 65534;

export const PATH_FOLDERS: readonly string[] = (process.env.PATH ?? "").split(delimiter);

/** The path of the first of these programs that is on the `PATH`. */
export function findProgram(names: readonly string[]): string | undefined {
  return names.flatMap((name) => PATH_FOLDERS.map((folder) => join(folder, name))).find(existsSync);
}

/** Has a server listen on a free port of 127.0.0.1, and returns that port. */
export async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}
