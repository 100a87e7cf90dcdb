import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import type { Folder } from "@offshoot/client";
import { MACHINE } from "@offshoot/client/internal";
import { expandHome } from "@offshoot/disk";
import { agentsOf } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { worktreesFolder } from "@offshoot/workspace/internal";
import { requireFolder } from "../folders.ts";
import { implement } from "./perform.ts";

export const machine = implement(MACHINE, {
  get_server: (_, { service }) => ({ notice: service.notice, command: service.command }),

  list_agents: (_, { service }) => ({ agents: service.engine ? agentsOf(service.engine) : [] }),

  list_projects: (_, { service: { store } }) => {
    const worktrees = worktreesFolder(store.home) + sep;
    const folders = new Set([store.options.cwd ?? homedir(), ...store.list().sessions.map(({ cwd }) => cwd)]);
    return { folders: [...folders].filter((folder) => !folder.startsWith(worktrees) && existsSync(folder)) };
  },

  list_folders: ({ path }) => readFolder(resolve(requireFolder(expandHome(path)))),
});

async function readFolder(path: string): Promise<Folder> {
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
}
