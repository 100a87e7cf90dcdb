// Codex keeps items, which are what the model gets, and beside them events, which are what its terminal shows.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { contentText } from "@offshoot/session-format";
import { codexHome } from "../../import/sources.ts";
import {
  type Fields,
  isoTime,
  type NativeRecord,
  type NewTranscript,
  type TranscriptWriter,
} from "../native.ts";
import { type Piece, type Step, text } from "../steps.ts";
import { Adopter } from "./adopter.ts";
import { TURN_ENDS, TURN_STARTS } from "./events.ts";
import { codexSettings } from "./settings.ts";

export class CodexWriter implements TranscriptWriter {
  readonly path: string;
  readonly #transcript: NewTranscript;
  readonly #now = new Date();
  readonly #adopter: Adopter | undefined;
  /** The newer of Codex's two layouts, with numbered records and other events. A file cannot mix them. */
  readonly #isPaginated: boolean;
  #ordinal = 0;
  /** The turn that has started and not ended. */
  #turnId: string | undefined;

  constructor(transcript: NewTranscript) {
    const { id, originalPath } = transcript;
    this.#transcript = transcript;
    this.#adopter = originalPath === undefined ? undefined : new Adopter(originalPath, transcript);
    this.#isPaginated = this.#adopter?.isPaginated ?? true;
    const local = new Date(this.#now.getTime() - this.#now.getTimezoneOffset() * 60_000).toISOString();
    const name = `rollout-${local.slice(0, 19).replaceAll(":", "-")}-${id}.jsonl`;
    this.path = join(codexHome(), "sessions", ...local.slice(0, 10).split("-"), name);
  }

  opening(): NativeRecord[] {
    const { id, cwd } = this.#transcript;
    const meta = {
      cli_version: "0.0.0",
      model_provider: codexSettings().provider,
      ...this.#adopter?.inheritedMeta,
      id,
      timestamp: this.#now.toISOString(),
      cwd,
      originator: "offshoot",
      source: "cli",
      ...(this.#isPaginated && { history_mode: "paginated" }),
    };
    return [this.#record("session_meta", meta, this.#now.getTime())];
  }

  carry({ fields, entryId }: NativeRecord): NativeRecord[] {
    return (this.#adopter?.adopt(fields, entryId !== undefined) ?? []).map((adopted) => {
      const { type, turn_id: turnId } = Object(adopted.payload);
      if (TURN_STARTS.includes(type)) this.#turnId = turnId;
      else if (TURN_ENDS.includes(type)) this.#turnId = undefined;
      return {
        fields: { timestamp: this.#now.toISOString(), ...adopted, ordinal: this.#nextOrdinal() },
        entryId,
      };
    });
  }

  convert(step: Step): NativeRecord[] {
    const { time, entryId } = step;
    const words = contentText(step.content);
    const item = (payload: Fields): NativeRecord => ({
      ...this.#record("response_item", payload, time),
      entryId,
    });
    const fromUser = (content: Fields[]): NativeRecord => item({ type: "message", role: "user", content });
    const wrapped = (tag: string, inside: string): NativeRecord =>
      fromUser([
        { type: "input_text", text: `<${tag}>\n${inside}\n</${tag}>` },
        ...step.content.filter(({ type }) => type === "image").map(inputOf),
      ]);
    switch (step.kind) {
      case "prompt":
        return [
          ...this.#endTurn(time),
          ...this.#inTurn(step),
          fromUser(step.content.map(inputOf)),
          this.#shown("user", words, step),
        ];
      case "note":
        return [wrapped("offshoot_note", words)];
      case "summary":
        return [wrapped("conversation_summary", words)];
      case "shell": {
        const status = step.exitCode === undefined ? "" : `Exit code: ${step.exitCode}\n`;
        const inside = `<command>\n${step.command}\n</command>\n<result>\n${status}Output:\n${words}\n</result>`;
        return [wrapped("user_shell_command", inside)];
      }
      case "reply": {
        const content = [{ type: "output_text", text: words }];
        return [
          ...this.#inTurn(step),
          ...(words
            ? [item({ type: "message", role: "assistant", content }), this.#shown("agent", words, step)]
            : []),
          ...step.calls.map(({ id, name, arguments: given }) =>
            item({ type: "function_call", name, arguments: JSON.stringify(given), call_id: id }),
          ),
          ...step.calls.map((call) => {
            const pieces = call.isError ? [text("The call failed."), ...call.content] : call.content;
            const output = pieces.some(({ type }) => type === "image")
              ? pieces.map(inputOf)
              : contentText(pieces);
            return {
              ...item({ type: "function_call_output", call_id: call.id, output }),
              entryId: call.entryId,
            };
          }),
        ];
      }
    }
  }

  closing(): NativeRecord[] {
    return this.#endTurn(this.#now.getTime());
  }

  #inTurn({ time, entryId }: Step): NativeRecord[] {
    if (this.#turnId !== undefined) return [];
    this.#turnId = randomUUID();
    return [{ ...this.#record("event_msg", { type: "task_started", turn_id: this.#turnId }, time), entryId }];
  }

  #endTurn(time: number): NativeRecord[] {
    const turnId = this.#turnId;
    this.#turnId = undefined;
    return turnId === undefined
      ? []
      : [this.#record("event_msg", { type: "task_complete", turn_id: turnId }, time)];
  }

  /** The event by which a message appears in Codex's terminal. */
  #shown(speaker: "user" | "agent", words: string, { time, entryId }: Step): NativeRecord {
    const item =
      speaker === "user"
        ? { type: "UserMessage", content: [{ type: "text", text: words, text_elements: [] }] }
        : { type: "AgentMessage", content: [{ type: "Text", text: words }] };
    const event = this.#isPaginated
      ? {
          type: "item_completed",
          thread_id: this.#transcript.id,
          turn_id: this.#turnId,
          item: { ...item, id: randomUUID() },
        }
      : { type: `${speaker}_message`, message: words };
    return { ...this.#record("event_msg", event, time), entryId };
  }

  #record(type: string, payload: Fields, time: number): NativeRecord {
    return { fields: { timestamp: isoTime(time), ordinal: this.#nextOrdinal(), type, payload } };
  }

  #nextOrdinal(): number | undefined {
    return this.#isPaginated ? this.#ordinal++ : undefined;
  }
}

function inputOf(piece: Piece): Fields {
  return piece.type === "text"
    ? { type: "input_text", text: piece.text }
    : { type: "input_image", image_url: `data:${piece.mimeType};base64,${piece.data}` };
}
