import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { canonical } from "@offshoot/disk";
import { contentText } from "@offshoot/session-format";
import { claudeFolder } from "../../import/sources.ts";
import {
  type Fields,
  isoTime,
  type NativeRecord,
  type NewTranscript,
  type TranscriptWriter,
} from "../native.ts";
import type { Piece, Said, Step } from "../steps.ts";

const LONGEST_FOLDER_NAME = 200;

export class ClaudeWriter implements TranscriptWriter {
  readonly path: string;
  readonly #transcript: NewTranscript;
  readonly #written = new Set<unknown>();
  #last: string | null = null;
  /** Whether the last record is one that the original does not have. */
  #isAfterStep = false;

  constructor(transcript: NewTranscript) {
    this.#transcript = transcript;
    this.path = join(claudeFolder(), projectName(transcript.cwd), `${transcript.id}.jsonl`);
  }

  opening(): NativeRecord[] {
    return [];
  }

  carry({ fields, entryId }: NativeRecord): NativeRecord[] {
    // The original may be anyone's, so it does not choose what the new session may do unasked.
    const { forkedFrom: _parent, agentId: _agent, session_id: _id, permissionMode: _mode, ...own } = fields;
    const { id: sessionId, cwd } = this.#transcript;
    if (typeof own.uuid !== "string") return [{ fields: { ...own, sessionId } }];
    // Claude Code stops reading at a broken link, and means to only at a compaction.
    const isLinked =
      own.subtype === "compact_boundary" || (this.#written.has(own.parentUuid) && !this.#isAfterStep);
    const parentUuid = isLinked ? own.parentUuid : this.#last;
    [this.#last, this.#isAfterStep] = [own.uuid, false];
    this.#written.add(own.uuid);
    return [{ fields: { ...own, parentUuid, sessionId, cwd, isSidechain: false }, entryId }];
  }

  convert(step: Step): NativeRecord[] {
    this.#isAfterStep = true;
    const user = (said: Said, content: unknown, more: Fields = {}): NativeRecord =>
      this.#record(said, { type: "user", message: { role: "user", content }, ...more });
    switch (step.kind) {
      case "prompt":
        return [user(step, contentOf(step.content))];
      case "note":
        return [user(step, contentOf(step.content), { isMeta: true })];
      case "summary":
        return [
          user(step, contentOf(step.content), { isCompactSummary: true, isVisibleInTranscriptOnly: true }),
        ];
      case "shell": {
        const failure = step.exitCode ? `Exit code ${step.exitCode}` : "";
        return [
          user(step, `<bash-input>${step.command}</bash-input>`),
          user(
            step,
            `<bash-stdout>${contentText(step.content)}</bash-stdout><bash-stderr>${failure}</bash-stderr>`,
          ),
        ];
      }
      case "reply": {
        const calls = step.calls.map(({ id, name, arguments: input }) => ({
          type: "tool_use",
          id,
          name,
          input,
        }));
        // It names no model, since Claude Code would try to go on with that one.
        const message = {
          id: `msg_${randomUUID().replaceAll("-", "")}`,
          type: "message",
          role: "assistant",
          stop_reason: calls.length > 0 ? "tool_use" : "end_turn",
          usage: { input_tokens: 0, output_tokens: 0 },
        };
        return [
          // As Claude Code writes a reply: one record for each block.
          ...[...step.content.map(blockOf), ...calls].map((block) =>
            this.#record(step, { type: "assistant", message: { ...message, content: [block] } }),
          ),
          ...step.calls.map((call) =>
            user(call, [
              {
                type: "tool_result",
                tool_use_id: call.id,
                content: contentOf(call.content),
                is_error: call.isError,
              },
            ]),
          ),
        ];
      }
    }
  }

  closing(): NativeRecord[] {
    const { id: sessionId, title } = this.#transcript;
    // Claude Code resumes no file that is without a linked record.
    const notice = {
      type: "system",
      subtype: "informational",
      level: "info",
      content: "Nothing has been said yet.",
    };
    return [
      ...(this.#last === null ? [this.#record({ time: 0 }, notice)] : []),
      { fields: { type: "custom-title", customTitle: title, sessionId } },
      { fields: { type: "last-prompt", leafUuid: this.#last, sessionId } },
    ];
  }

  #record({ entryId, time }: { entryId?: string; time: number }, own: Fields): NativeRecord {
    const { id: sessionId, cwd } = this.#transcript;
    const [parentUuid, uuid] = [this.#last, randomUUID()];
    this.#last = uuid;
    const timestamp = isoTime(time);
    return {
      fields: {
        parentUuid,
        isSidechain: false,
        ...own,
        uuid,
        timestamp,
        userType: "external",
        cwd,
        sessionId,
      },
      entryId,
    };
  }
}

function contentOf(pieces: readonly Piece[]): string | Fields[] {
  const [first] = pieces;
  return pieces.length === 1 && first?.type === "text" ? first.text : pieces.map(blockOf);
}

function blockOf(piece: Piece): Fields {
  return piece.type === "text"
    ? { type: "text", text: piece.text }
    : { type: "image", source: { type: "base64", media_type: piece.mimeType, data: piece.data } };
}

/** The name of the folder in which Claude Code keeps a project's sessions. A long one ends in a hash of the path. */
function projectName(cwd: string): string {
  const path = process.platform === "darwin" ? canonical(cwd).normalize() : canonical(cwd);
  const name = path.replace(/[^a-zA-Z0-9]/g, "-");
  if (name.length <= LONGEST_FOLDER_NAME) return name;
  const hash = path
    .split("")
    .reduce((sum, character) => (Math.imul(sum, 31) + character.charCodeAt(0)) | 0, 0);
  return `${name.slice(0, LONGEST_FOLDER_NAME)}-${Math.abs(hash).toString(36)}`;
}
