import type { ForkWithFilesResult } from "@offshoot/session-files";
import type { ForkResult, StoreOptions } from "@offshoot/session-manager";
import type { Sandbox } from "@offshoot/workspace";
import type { Activity } from "./activity.ts";
import type { OpenDialog } from "./dialogs.ts";
import type { AgentSettings, AgentState, Disposition, Engine, Permissions } from "./engine.ts";
import type { TurnResult } from "./prompts/turn-result.ts";

export interface RuntimeOptions {
  /** Without one, the runtime can still read, fork, move, name and label. */
  engine?: Engine;
  store?: StoreOptions;
  /** Whether someone will answer agents' and extensions' questions, which come as `extension_ui_request` events. */
  dialogs?: boolean;
  /** The driver for prompts that name none. By default, the one that ran the branch's last turn. */
  driver?: string;
  /** By default `ask`, which refuses unless `dialogs` is set. */
  permissions?: Permissions;
  /** False takes none, whatever the user's settings say. */
  checkpoints?: boolean;
  /** Added to the environment of every command that the agent runs. */
  env?: Record<string, string>;
  /** Confines the agent's tools and the user's shell commands. An agent that cannot be confined is refused. */
  sandbox?: Sandbox;
}

export type { Activity };

/** `settings` and `contextUsage` are there once the agent has started. */
export interface RuntimeState extends Omit<AgentState, "settings"> {
  settings?: AgentSettings;
  dialogs: OpenDialog[];
  activity: Activity;
  leafId: string | null;
}

export interface AcceptedPrompt {
  disposition: Disposition;
  /** Of the turn that it started or joined. Never rejects. */
  finished: Promise<TurnResult>;
}

export type RuntimeForkResult =
  | { cancelled: true }
  | ({
      cancelled: false;
      newSessionId: string;
      sessionFile: string;
      /** Whether the runtime is now the fork. It stays with the parent while the agent is at work there. */
      switched: boolean;
    } & Pick<
      ForkWithFilesResult,
      "name" | "cwd" | "selectedText" | "selectedImages" | "selections" | "worktree"
    > &
      Partial<Pick<ForkWithFilesResult, "notes">>);

export interface NavigateResult extends Pick<ForkResult, "selectedImages" | "selections"> {
  cancelled: boolean;
  leafId: string | null;
  /** The prompt that the cursor is now just before, to edit and send again. */
  editorText?: string;
}
