// pi's commands that only standard input has, since they change the connection's session or write a file that the caller names.
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { type Declarations, type LiveDeclaration, noInput, text } from "@offshoot/client/internal";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import type { SessionService } from "../../sessions/service.ts";
import { interop } from "../interop.ts";
import { type Implement, joinHandlers } from "../operation.ts";
import { perform } from "../perform.ts";

interface ConnectionContext {
  service: SessionService;
  sessionId: string;
  cwd: string;
  /** To the session at a path, or to a new one. An extension may refuse. */
  changeSession(reference?: string): Promise<{ cancelled: boolean }>;
}

const changedSchema = z.object({ cancelled: z.boolean() });

const DECLARATIONS = {
  new_session: {
    summary: "Go on in a new session",
    ordering: "switching",
    input: noInput,
    output: changedSchema,
    readOnly: false,
  },
  switch_session: {
    summary: "Go on in another session",
    ordering: "switching",
    input: z.object({ sessionPath: z.string() }),
    output: changedSchema,
    readOnly: false,
  },
  export_html: {
    summary: "Write the active branch to a file, with secrets masked",
    ordering: "queued",
    input: z.object({ outputPath: text }),
    output: z.object({ path: z.string() }),
    readOnly: false,
  },
} satisfies Declarations;

const implementOnConnection: Implement<LiveDeclaration, ConnectionContext> = joinHandlers;

export const connectionCommands = implementOnConnection(DECLARATIONS, {
  new_session: (_, { changeSession }) => changeSession(),

  switch_session: ({ sessionPath }, { changeSession }) => changeSession(sessionPath),

  export_html: async ({ outputPath }, { service, sessionId, cwd }) => {
    const exported = await perform(service, interop.export, { sessionId, format: "html" });
    const path = resolve(cwd, outputPath ?? exported.fileName);
    await writeFile(path, exported.text).catch((cause) => {
      throw new OffshootError("IO_ERROR", `Could not write ${path} (${cause}). Give another outputPath.`, {
        cause,
      });
    });
    return { path };
  },
});
