import { randomUUID } from "node:crypto";
import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { AgentHost } from "@offshoot/runtime";

/**
 * Lets extensions ask and tell the user through the host, in the terms of pi's RPC protocol.
 * @param headless pi's own context for when there is no terminal, which ignores all the rest.
 */
export function hostedUi(
  headless: ExtensionUIContext,
  host: AgentHost,
  ask: NonNullable<AgentHost["ask"]>,
): ExtensionUIContext {
  const tell = (method: string, fields: object): void =>
    host.emit({ type: "extension_ui_request", id: randomUUID(), method, ...fields });
  return {
    ...headless,
    select: async (title, options, { timeout, signal } = {}) =>
      (await ask({ method: "select", title, options, timeout }, signal)).value,
    confirm: async (title, message, { timeout, signal } = {}) =>
      (await ask({ method: "confirm", title, message, timeout }, signal)).confirmed ?? false,
    input: async (title, placeholder, { timeout, signal } = {}) =>
      (await ask({ method: "input", title, placeholder, timeout }, signal)).value,
    editor: async (title, prefill) => (await ask({ method: "editor", title, prefill })).value,
    notify: (message, notifyType) => tell("notify", { message, notifyType }),
    setStatus: (statusKey, statusText) => tell("setStatus", { statusKey, statusText }),
    setTitle: (title) => tell("setTitle", { title }),
    setEditorText: (text) => tell("set_editor_text", { text }),
    setWidget: (widgetKey: string, content: unknown, options?: { placement?: string }) => {
      if (typeof content !== "function")
        tell("setWidget", { widgetKey, widgetLines: content, widgetPlacement: options?.placement });
    },
  };
}
