import { randomUUID } from "node:crypto";
import type { Diff, ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";
import type { DriverEvent } from "@offshoot/runtime";
import { diffOfCall } from "@offshoot/session-format/internal/diffs";
import { commandOf } from "@offshoot/session-format/internal/shared";
import { patchOf, textOf } from "./content.ts";
import { terminalSchema } from "./messages.ts";

const KEPT_OUTPUT_CHARACTERS = 50_000;

/** One use of a tool, put together from the agent's updates. */
export class Call {
  /** Our own, since an agent's may come again in another turn, or be one that no provider takes. */
  readonly id = `call_${randomUUID().replaceAll("-", "")}`;
  isRefused = false;
  /** The latest of each field. */
  known: Partial<ToolCallUpdate> = {};
  /** Kept, since an agent may replace them with a word on how the edit went. */
  #diffs: Diff[] = [];
  #showedDiff = false;
  #printed = "";
  #exitCode: number | null | undefined;

  get hasEnded(): boolean {
    return this.known.status === "completed" || this.known.status === "failed";
  }

  /** What the model gave the tool, as far as the agent has said. */
  get input(): Record<string, unknown> {
    const input = this.known.rawInput ?? {};
    return typeof input === "object" && !Array.isArray(input) ? { ...input } : { input };
  }

  get hasInput(): boolean {
    return Object.keys(this.input).length > 0 || this.#diffs.length > 0;
  }

  get command(): string | undefined {
    return this.known.kind === "execute" ? commandOf(this.input)?.text : undefined;
  }

  get patch(): string | undefined {
    return this.#diffs.length > 0 ? patchOf(this.#diffs) : undefined;
  }

  /** The words that the agent shows with it. */
  get text(): string {
    const parts = this.known.content?.flatMap((part) =>
      part.type === "content" && part.content.type !== "image" ? textOf(part.content) : [],
    );
    return parts?.join("\n") ?? "";
  }

  take(update: ToolCallUpdate): void {
    const given = Object.entries(update).filter(([, value]) => value !== undefined && value !== null);
    this.known = { ...this.known, ...Object.fromEntries(given) };
    const diffs = update.content?.filter((part) => part.type === "diff");
    if (diffs?.length) this.#diffs = diffs;
    const terminal = terminalSchema.safeParse(update._meta).data;
    const printed = (terminal?.terminal_output ?? terminal?.terminal_output_delta)?.data ?? "";
    this.#printed = (this.#printed + printed).slice(-KEPT_OUTPUT_CHARACTERS);
    this.#exitCode ??= terminal?.terminal_exit?.exit_code;
  }

  /** An agent need give neither a tool's name nor its input, so its kind and title stand in. */
  callEvent(): DriverEvent {
    const { input, known, patch } = this;
    const { kind = "other", title, locations } = known;
    const name = known.name || (kind === "execute" ? "bash" : kind === "other" ? "tool" : String(kind));
    const path = locations?.[0]?.path;
    const standIn = {
      ...(title && { [kind === "execute" ? "command" : "title"]: title }),
      ...(path && { path }),
    };
    const isDiff = diffOfCall(name, input) !== undefined;
    this.#showedDiff = isDiff || patch !== undefined;
    const args = this.hasInput ? { ...input, ...(patch && !isDiff && { patch }) } : standIn;
    return { type: "tool_call", id: this.id, name, arguments: args };
  }

  resultEvent(): DriverEvent {
    const { status, rawOutput, content } = this.known;
    const images = (content ?? []).flatMap((part) =>
      part.type === "content" && part.content.type === "image"
        ? { type: "image" as const, data: part.content.data, mimeType: part.content.mimeType }
        : [],
    );
    const patch = status === "completed" && !this.#showedDiff && this.patch;
    // What an agent shows is often its tool's own output, dressed as Markdown.
    const output = (typeof rawOutput === "string" && rawOutput) || this.#printed || this.text;
    const hasNothingElse = !output && !patch && images.length === 0 && typeof rawOutput === "object";
    const lines = [
      hasNothingElse ? JSON.stringify(rawOutput, null, 2) : output,
      patch,
      this.#exitCode && `Exit code ${this.#exitCode}`,
      !this.hasEnded && (this.isRefused ? "This was refused." : "The call ended with no result."),
    ];
    const text = lines.filter(Boolean).join("\n");
    return { type: "tool_result", id: this.id, text, images, isError: status !== "completed" };
  }
}
