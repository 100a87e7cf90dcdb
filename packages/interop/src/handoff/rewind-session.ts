import { type RewindOptions, type Rewound, SessionFiles } from "@offshoot/session-files";
import { nativeAgentOf } from "@offshoot/session-files/internal";
import type { Point } from "@offshoot/session-format";
import type { SessionManager, StoreOptions } from "@offshoot/session-manager";
import { AGENT_TITLES } from "./agents.ts";
import { handOff } from "./hand-off.ts";

export interface RewindSessionOptions extends Omit<RewindOptions, "moved"> {
  store?: StoreOptions;
  /** What carries it out, such as the runtime that has the session. By default, the session's files. */
  via?: Pick<SessionFiles, "rewind">;
}

export interface SessionRewound extends Rewound {
  /** For a session of Claude Code or Codex: the shell line that resumes at the point. */
  command?: string;
  /** The new session that it opens, which is a fork of this one. */
  resumedId?: string;
}

/**
 * Rewinds a session of any agent. Claude Code's and Codex's own files are only ever read, so for those the
 * conversation up to the point is handed to the same agent as a new session.
 */
export async function rewindSession(
  session: SessionManager,
  point: Point,
  { store, via = new SessionFiles(session, store), ...options }: RewindSessionOptions = {},
): Promise<SessionRewound> {
  const agent = session.getHeader().offshoot?.imported?.subagent ? undefined : nativeAgentOf(session);
  const rewound = await via.rewind(point, options);
  if (!agent || options.dryRun) return rewound;
  try {
    const at = rewound.leafId === null ? {} : ({ entryId: rewound.leafId, position: "at" } as const);
    const { command, sessionId, leftOut } = await handOff(session, { agent, store, ...at });
    return { ...rewound, command, resumedId: sessionId, warnings: [...rewound.warnings, ...leftOut] };
  } catch (error) {
    // The rewind stands, and its result says how to undo it.
    const cause = error instanceof Error ? error.message : error;
    const warning = `No session was made for ${AGENT_TITLES[agent]} to resume: ${cause} Mend that, then rewind to the same entry again.`;
    return { ...rewound, warnings: [...rewound.warnings, warning] };
  }
}
