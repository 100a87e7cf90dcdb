import { readdirSync, statSync } from "node:fs";
import { sep } from "node:path";
import { explainIo, isMissing, settledStampOf, stampOf, sweepTemporaries } from "@offshoot/disk";

type OnProblem = (folder: string, error: unknown) => void;

interface FolderContents {
  stamp: string;
  sessionFiles: string[];
  /** Which may be project folders. */
  others: string[];
}

/** Finds the `.jsonl` files in folders. It lists a folder again only when names in it have come or gone. */
export class Discovery {
  readonly #folders = new Map<string, FolderContents>();

  /** In the store's own folder, and in its project folders. */
  inStore(root: string, onProblem?: OnProblem): string[] {
    const { sessionFiles, others } = this.#contents(root, onProblem);
    return sessionFiles.concat(...others.map((folder) => this.inFolder(folder, onProblem)));
  }

  inFolder(folder: string, onProblem?: OnProblem): string[] {
    return this.#contents(folder, onProblem).sessionFiles;
  }

  #contents(folder: string, onProblem: OnProblem | undefined): FolderContents {
    const nothing = { stamp: "", sessionFiles: [], others: [] };
    try {
      return explainIo(`read the folder ${folder}`, () => this.#list(folder) ?? nothing);
    } catch (error) {
      onProblem?.(folder, error);
      return nothing;
    }
  }

  #list(folder: string): FolderContents | undefined {
    try {
      const stats = statSync(folder);
      const known = this.#folders.get(folder);
      if (known?.stamp === stampOf(stats)) return known;

      const contents: FolderContents = { stamp: settledStampOf(stats), sessionFiles: [], others: [] };
      const names = readdirSync(folder);
      sweepTemporaries(folder, names);
      for (const name of names) {
        // `._name` holds macOS's metadata for `name` on file systems that have no place for it.
        if (!name.startsWith("._"))
          (name.endsWith(".jsonl") ? contents.sessionFiles : contents.others).push(folder + sep + name);
      }
      this.#folders.set(folder, contents);
      return contents;
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }
}
