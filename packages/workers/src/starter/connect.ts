import { rmSync } from "node:fs";
import { join } from "node:path";
import type { ConnectWorkers } from "@offshoot/experiments/internal";
import { Database } from "../database/database.ts";
import { Postings } from "../database/postings.ts";
import { Following } from "./following.ts";

/** Give this to `Experiments`, so that a race can name `workers`. */
export const connectWorkers: ConnectWorkers = async (url, lab) => {
  const database = await Database.open(url);
  const postings = new Postings(database);
  const folderOf = (id: string): string => join(lab.store.home, "cache", "parcels-v1", id);
  return {
    has: async (id) => (await postings.existing([id])).length > 0,
    runnerFor: (posting) => ({
      run: (batch, starter) =>
        new Following({ lab, postings, posting, batch, starter }).run(folderOf(posting.id)),
    }),
    async clear(id) {
      rmSync(folderOf(id), { recursive: true, force: true });
      await postings.remove(id);
    },
    [Symbol.asyncDispose]: () => database[Symbol.asyncDispose](),
  };
};
