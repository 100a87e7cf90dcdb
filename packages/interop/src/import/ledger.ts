import { statSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, readJson, settledStampOf, writePrivateJson } from "@offshoot/disk";
import * as z from "zod";

/** Raise this when a file would be converted differently. */
const LEDGER_VERSION = 1;

const ledgerSchema = z.record(z.string(), z.object({ stamp: z.string(), sessionIds: z.array(z.string()) }));

/** Which sessions each source gave, so that one which has not changed need not be read again. It is only a cache. */
export class Ledger {
  readonly #path: string;
  readonly #sources: Map<string, z.infer<typeof ledgerSchema>[string]>;

  constructor(home: string) {
    this.#path = join(home, "cache", `imports-v${LEDGER_VERSION}.json`);
    this.#sources = new Map(Object.entries(readJson(this.#path, ledgerSchema) ?? {}));
  }

  /** Take it before reading the file. */
  static stampOf(source: string): string {
    return bestEffort(() => settledStampOf(statSync(source))) ?? "";
  }

  /** Undefined unless the file is as it was when it was imported. */
  sessionsOf(source: string, stamp: string): string[] | undefined {
    const known = this.#sources.get(source);
    return stamp && known?.stamp === stamp ? known.sessionIds : undefined;
  }

  note(source: string, stamp: string, sessionIds: string[]): void {
    this.#sources.set(source, { stamp, sessionIds });
  }

  save(): void {
    bestEffort(() => writePrivateJson(this.#path, Object.fromEntries(this.#sources)));
  }
}
