import * as z from "zod";
import type { Objects } from "./objects.ts";
import { foldersAbove, type GitPath } from "./paths.ts";

const reasonSchema = z.enum(["ignored", "large", "repository", "unreadable"]);
const recordSchema = z.object({ version: z.literal(1), paths: z.array(z.tuple([z.string(), reasonSchema])) });

export type Reason = z.infer<typeof reasonSchema>;

/** What was there and was not saved: files, and whole folders. Of these a checkpoint says nothing. */
export class LeftOut extends Map<GitPath, Reason> {
  static read(objects: Objects, id: string): LeftOut {
    return new LeftOut(recordSchema.parse(JSON.parse(String(objects.read(id)))).paths);
  }

  reasonFor(path: GitPath): Reason | undefined {
    return this.get([...foldersAbove(path), path].find((each) => this.has(each)) ?? path);
  }

  encode(): string {
    return JSON.stringify({ version: 1, paths: [...this].sort(([a], [b]) => (a < b ? -1 : 1)) });
  }
}
