// Keeps a pi session to the tools that the user has chosen.
import type { AgentSession, ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { ToolChoice } from "@offshoot/runtime";
import { internals } from "./pi-internals.ts";

/** Nobody can tell what an extension's tool changes, so none is among them. */
const READING_TOOLS = ["read", "grep", "find", "ls"];

/** pi takes a branch's tools from its last turn, which may have been under another choice. */
export class ChosenTools {
  readonly #choice: ToolChoice | undefined;
  #active: string[] | undefined;

  constructor(choice: ToolChoice | undefined) {
    this.#choice = choice;
  }

  /** For pi's session. A tool that is not in `tools` is never registered, so no extension can turn it on. */
  get options(): { tools?: string[]; noTools?: "builtin" } {
    if (this.#choice === undefined) return {};
    // This stops pi from restoring the branch's tools, and `activate` adds the usual ones.
    if (this.#choice === "usual") return { noTools: "builtin" };
    return { tools: this.#choice === "read-only" ? READING_TOOLS : this.#choice };
  }

  /** Call once the session has been made. */
  activate(session: AgentSession): void {
    if (this.#choice === undefined) return;
    const usual = session.settingsManager.getDefaultTools() ?? internals.DEFAULT_TOOL_NAMES;
    this.#active = this.options.tools ?? [...usual, ...session.getActiveToolNames()];
    session.setActiveToolsByName(this.#active);
  }

  keepAcrossMoves(pi: ExtensionAPI): void {
    pi.on("session_tree", () => {
      if (this.#active) pi.setActiveTools(this.#active);
    });
  }
}
