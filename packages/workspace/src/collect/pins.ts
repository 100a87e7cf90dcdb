// A pin keeps a snapshot that no session names, such as the one that a race's runs start from.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { namesIn, readJson, writePrivateJson } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { snapshotSchema } from "@offshoot/session-format/internal";
import * as z from "zod";
import { Objects } from "../store/objects.ts";

const pinSchema = z.object({ version: z.literal(1), snapshot: snapshotSchema });

const pinsIn = (home: string): string => join(new Objects(home).directory, "pins");

export function pin(home: string, name: string, snapshot: Snapshot): void {
  writePrivateJson(join(pinsIn(home), `${name}.json`), { version: 1, snapshot });
}

export function unpin(home: string, name: string): void {
  rmSync(join(pinsIn(home), `${name}.json`), { force: true });
}

export function pinned(home: string): Snapshot[] {
  const paths = namesIn(pinsIn(home)).flatMap((name) =>
    name.endsWith(".json") ? join(pinsIn(home), name) : [],
  );
  return paths.map((path) => {
    const record = readJson(path, pinSchema);
    if (record) return record.snapshot;
    throw new OffshootError(
      "UNSUPPORTED_VERSION",
      `${path} is damaged, or from a newer Offshoot. Upgrade, or move it away.`,
    );
  });
}
