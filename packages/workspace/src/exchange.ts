// The checkpoint store's door for packages that send its objects elsewhere, or bring some in.
import { userInfo } from "node:os";
import { bestEffort } from "@offshoot/disk";
import type { Author } from "@offshoot/session-format";
import { askGit } from "./git.ts";
import { packWhenDue } from "./packing/pack-when-due.ts";
import { Objects } from "./store/objects.ts";
import { findProject, type Project } from "./store/project.ts";

export type ProjectFacts = Pick<Project, "root" | "repository" | "repositoryId" | "head" | "branch">;

export class CheckpointExchange {
  readonly #objects: Objects;

  constructor(home: string) {
    this.#objects = new Objects(home);
  }

  /** For another git directory to read as an alternate. */
  get objectDirectory(): string {
    return this.#objects.objectsFolder;
  }

  /** Nothing is collected while `work` runs. Call the other methods in it, and write the session before it ends. */
  hold<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#objects.use("shared", work);
  }

  /** Those of some objects that the store does not have. */
  async lacking(ids: readonly string[]): Promise<string[]> {
    const { stdout } = await this.#objects.git(["cat-file", "--batch-check", "--buffer"], {
      input: ids.map((id) => `${id}\n`).join(""),
    });
    return String(stdout).match(/^\w+(?= missing$)/gm) ?? [];
  }

  /** Takes in a pack whose objects have been checked. */
  async receive(pack: Uint8Array): Promise<void> {
    await this.#objects.git(["unpack-objects", "-q"], { input: pack });
  }

  /** Gives refs to checkpoints' trees and lists, once all that they lead to has been received. */
  async keep(ids: Iterable<string>, received: { files: number; bytes: number }): Promise<void> {
    this.#objects.hold(ids);
    await packWhenDue(this.#objects, received);
  }

  projectOf(cwd: string): Promise<ProjectFacts> {
    return findProject(cwd, this.#objects.home);
  }
}

/** Who git would name as the author of a commit in a folder; else the user of this machine. */
export function readAuthor(cwd: string): Author {
  const identity = askGit(cwd, ["-c", "user.useConfigOnly=true", "var", "GIT_AUTHOR_IDENT"]) ?? "";
  const [, name, email = ""] = /^(.*?) <(.*)> \d+ \S+$/.exec(identity) ?? [];
  return {
    name: (name ?? bestEffort(() => userInfo().username) ?? "Unknown").slice(0, 200),
    email: email.slice(0, 320),
  };
}
