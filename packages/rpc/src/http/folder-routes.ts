import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { expandHome } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { type FileList, listFiles, readLines } from "@offshoot/workspace";
import { worktreesFolder } from "@offshoot/workspace/internal";
import * as z from "zod";
import { requireFolder } from "../parse.ts";
import { requireInside } from "./inside-folder.ts";
import { type Route, route } from "./route.ts";

export interface Folder {
  path: string;
  /** Null at the top. */
  parent: string | null;
  folders: { name: string; path: string }[];
}

export const FOLDER_ROUTES: Route[] = [
  route(
    "get",
    "/api/projects",
    { summary: "The server's folder, then those of sessions that are still there" },
    ({ service: { store } }) => {
      const worktrees = worktreesFolder(store.home) + sep;
      const folders = new Set([
        store.options.cwd ?? homedir(),
        ...store.list().sessions.map(({ cwd }) => cwd),
      ]);
      return {
        folders: [...folders].filter((folder) => !folder.startsWith(worktrees) && existsSync(folder)),
      };
    },
  ),

  route(
    "get",
    "/api/folders",
    { summary: "The folders in a folder; ~ is the home folder", query: z.object({ path: z.string() }) },
    async ({ query }): Promise<Folder> => {
      const path = resolve(requireFolder(expandHome(query.path)));
      const found = await readdir(path, { withFileTypes: true }).catch((cause) => {
        throw new OffshootError("INVALID_ARGUMENT", `${path} cannot be read. Choose another folder.`, {
          cause,
        });
      });
      const folders: Folder["folders"] = [];
      for (const item of found) {
        const inside = join(path, item.name);
        const target = item.isSymbolicLink() ? await stat(inside).catch(() => undefined) : item;
        if (target?.isDirectory()) folders.push({ name: item.name, path: inside });
      }
      folders.sort((a, b) => a.name.localeCompare(b.name));
      return { path, parent: dirname(path) === path ? null : dirname(path), folders };
    },
  ),

  route(
    "get",
    "/api/sessions/:id/files",
    { summary: "The files in the session's folder that git would not ignore" },
    async ({ id, service }): Promise<FileList> => listFiles(await service.folderOf(id)),
  ),

  route(
    "get",
    "/api/sessions/:id/file",
    { summary: "A text file in the session's folder", query: z.object({ path: z.string().min(1) }) },
    async ({ id, query, service }): Promise<{ lines: string[] }> => {
      const cwd = await service.folderOf(id);
      return { lines: readLines(requireInside(cwd, query.path)) };
    },
  ),
];
