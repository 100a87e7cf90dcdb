import { isAbsolute } from "node:path";
import type { StoreLocation } from "../store-location.ts";
import { CatalogCache } from "./catalog-cache.ts";
import { Discovery } from "./discover.ts";
import { Listing } from "./listing.ts";
import { findParents } from "./parents.ts";
import type { CatalogRecord } from "./record.ts";
import type { OnProgress } from "./session-info.ts";
import { Survey } from "./survey.ts";

/** Follows the files of a store. A refresh costs one `stat` for each file, and a scan for each changed one. */
export class Catalog {
  readonly #store: StoreLocation;
  readonly #cache: CatalogCache;
  readonly #onProgress: OnProgress | undefined;
  readonly #discovery = new Discovery();

  constructor(store: StoreLocation, onProgress?: OnProgress) {
    this.#store = store;
    this.#cache = new CatalogCache(store);
    this.#onProgress = onProgress;
  }

  /** The store's sessions as they are now. Cheaper than `refresh`, which also works out their families. */
  records(): CatalogRecord[] {
    const survey = this.#surveyStore();
    const storedCount = survey.records.length;
    if (survey.records.some(({ lineage }) => !lineage)) this.#complete(survey, []);
    return survey.records.slice(0, storedCount);
  }

  /** @param outsiders Files from outside the store, to find their places in its families. */
  refresh(outsiders: readonly string[] = []): Listing {
    return this.#complete(this.#surveyStore(), outsiders);
  }

  #complete(survey: Survey, outsiders: readonly string[]): Listing {
    const storedCount = survey.records.length;
    const problems = [...survey.problems];
    survey.visit(outsiders);

    // A fork of a file from outside the store still has that file for its parent, and so on up.
    const tried = new Set(survey.records.map((record) => record.path).concat(outsiders));
    for (;;) {
      const parents = findParents(survey.records);
      const orphans = survey.records.filter((record) => record.link && !parents.has(record));
      const sought = orphans.flatMap(({ link }) => link?.path ?? []);
      const untried = [...new Set(sought)].filter((path) => isAbsolute(path) && !tried.has(path));
      if (untried.length === 0) {
        survey.trace(survey.records, parents);
        survey.forgetUnvisited();
        survey.save();
        return new Listing(this.#store, { records: survey.records, storedCount, parents, problems });
      }
      for (const path of untried) tried.add(path);
      survey.visit(untried);
    }
  }

  #surveyStore(): Survey {
    const survey = new Survey(this.#store.home, this.#cache);
    const paths = this.#discovery.inStore(this.#store.sessionsDir, (folder, error) =>
      survey.report(folder, error),
    );
    survey.visit(paths, this.#onProgress);
    return survey;
  }
}
