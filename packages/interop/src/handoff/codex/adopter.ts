import { canonical, within } from "@offshoot/disk";
import { openSource } from "../../import/open-source.ts";
import { readRecords } from "../../import/records.ts";
import { codexHome } from "../../import/sources.ts";
import type { Fields, NewTranscript } from "../native.ts";

/** Makes the records of one of Codex's threads those of a new thread. */
export class Adopter {
  readonly isPaginated: boolean;
  /** The part of the original's `session_meta` that the new thread keeps. */
  readonly inheritedMeta: Fields;
  readonly #transcript: NewTranscript;
  readonly #oldCwd: unknown;
  /** Whether Codex itself keeps the original. Someone else's file does not choose the provider or the permissions. */
  readonly #isUsersOwn: boolean;

  constructor(path: string, transcript: NewTranscript) {
    using source = openSource(path);
    const [first] = readRecords(source);
    const meta = Object(first?.fields.payload);
    const { cli_version, model_provider, base_instructions, dynamic_tools, context_window } = meta;
    this.#transcript = transcript;
    this.#oldCwd = meta.cwd;
    this.#isUsersOwn = within(canonical(codexHome()), canonical(path)) !== undefined;
    this.isPaginated = meta.history_mode === "paginated";
    const kept = {
      cli_version,
      context_window,
      ...(this.#isUsersOwn && { model_provider, base_instructions, dynamic_tools }),
    };
    this.inheritedMeta = Object.fromEntries(Object.entries(kept).filter(([, value]) => value));
  }

  /** @param isSaid Whether an entry was made from the record. */
  adopt(fields: Fields, isSaid: boolean): Fields[] {
    // A file that was cleaned for sharing has reasoning with nothing in it, which a provider would refuse.
    if (Object(fields.payload ?? fields).encrypted_content === "") return [];
    if (!fields.payload) return fields.type ? withEnvelope(fields, isSaid) : [];
    const payload: Fields = Object(fields.payload);
    const isSettings = fields.type === "turn_context" || payload.type === "thread_settings_applied";
    if (fields.type === "session_meta" || payload.type === "thread_name_updated") return [];
    if (isSettings && !this.#isUsersOwn) return [];
    const adopted = isSettings ? this.#moved(payload) : { ...payload };
    if (fields.type !== "response_item")
      for (const key of ["thread_id", "session_id"]) if (key in adopted) adopted[key] = this.#transcript.id;
    return [{ ...fields, payload: adopted }];
  }

  /** Settings name the folder that Codex works in and may write to. */
  #moved(settings: Fields): Fields {
    const [from, to] = [this.#oldCwd, this.#transcript.cwd];
    return JSON.parse(JSON.stringify(settings), (key, value: unknown) => {
      if (typeof value !== "string") return value;
      if (key === "cwd") return to;
      const isInside =
        typeof from === "string" && value.startsWith(from) && /^($|[\\/])/.test(value.slice(from.length));
      return isInside ? to + value.slice(from.length) : value;
    });
  }
}

/** The oldest files have bare items, and no events for Codex's terminal to show. */
function withEnvelope(item: Fields, isSaid: boolean): Fields[] {
  const record = { type: "response_item", payload: item };
  if (!isSaid || item.type !== "message" || !Array.isArray(item.content)) return [record];
  const message = item.content.flatMap((part) => part?.text ?? []).join("\n");
  return [
    record,
    {
      type: "event_msg",
      payload: { type: item.role === "user" ? "user_message" : "agent_message", message },
    },
  ];
}
