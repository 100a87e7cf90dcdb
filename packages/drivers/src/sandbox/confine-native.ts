// Claude Code or Codex in a sandbox. It has a folder of its own there, so it neither reads the user's keys nor changes their settings.
import { copyFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { makeFolders } from "@offshoot/disk";
import type { NativeSession } from "@offshoot/interop/internal/driven";
import type { Conversation, Sandbox } from "@offshoot/runtime";
import type { AgentSession } from "../agent-session.ts";
import { filesOfProgram } from "../program.ts";
import type { VersionedProgram } from "../version.ts";
import { makeClaudeHome } from "./claude-home.ts";
import { makeCodexHome } from "./codex-home.ts";
import { ModelGateway } from "./gateway.ts";

const HOMES = { claude: makeClaudeHome, codex: makeCodexHome };

export interface ConfinedOpening {
  name: keyof typeof HOMES;
  program: VersionedProgram;
  sandbox: Sandbox;
  native: NativeSession;
  open(program: VersionedProgram, session: AgentSession): Promise<Conversation>;
}

export async function openConfined({
  name,
  program,
  sandbox,
  native,
  open,
}: ConfinedOpening): Promise<Conversation> {
  const gateway = await ModelGateway.open();
  try {
    const folder = sandbox.makeFolder();
    const home = HOMES[name]({ folder, env: program.env ?? process.env, gateway });
    if (native.origin !== "empty") {
      const copy = join(folder, ...native.file.split("/").slice(-home.transcriptDepth));
      makeFolders(dirname(copy));
      copyFileSync(native.file, copy);
    }
    const confine = await sandbox.confine({
      hosts: [gateway.host],
      programs: filesOfProgram(program),
      readable: home.shared,
      writable: [folder],
      hidden: [home.usersFolder],
    });
    const conversation = await open(
      { ...program, confine: (launch) => confine({ ...launch, env: { ...home.env, ...launch.env } }) },
      unresumable(native),
    );
    const close = conversation.close?.bind(conversation);
    conversation.close = async (how) => {
      try {
        await close?.(how);
      } finally {
        gateway.close();
      }
    };
    return conversation;
  } catch (error) {
    gateway.close();
    throw error;
  } finally {
    native.discard();
  }
}

/** A session that goes with the sandbox. It gives no bookmark, so nothing that was written there is ever resumed. */
function unresumable({
  id,
  origin,
  leftOut,
}: Pick<NativeSession, "id" | "origin" | "leftOut">): AgentSession {
  return {
    id,
    origin,
    leftOut,
    bookmark: async () => undefined,
    release: () => undefined,
    replacedBy: (newId) => unresumable({ id: newId, origin, leftOut }),
  };
}
