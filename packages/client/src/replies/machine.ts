import * as z from "zod";

export const serverInfoSchema = z.object({
  /** For every page to show. */
  notice: z.string().optional(),
  /** What runs Offshoot in the user's shell, for the commands that a page suggests. */
  command: z.string().optional(),
});

export const folderSchema = z.object({
  path: z.string(),
  /** Null at the top. */
  parent: z.string().nullable(),
  folders: z.array(z.object({ name: z.string(), path: z.string() })),
});

export type ServerInfo = z.infer<typeof serverInfoSchema>;
export type Folder = z.infer<typeof folderSchema>;
