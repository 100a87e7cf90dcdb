import { itemAt, type Random, type Size } from "./random.ts";
import { code, prose, word } from "./text.ts";

// Payload sizes are log-normal: [median, sigma, cap], in characters. The shapes
// approximate real sessions: mostly small lines, with a few very large ones.
const SIZE = {
  user: [80, 1.1, 8_000],
  reply: [160, 1.2, 20_000],
  thinking: [400, 1.1, 20_000],
  edit: [500, 1.4, 50_000],
  toolResult: [650, 1.5, 120_000],
  summary: [3_000, 0.4, 10_000],
  imageBytes: [50_000, 0.9, 1_000_000],
} as const;

// Chance of each event per user turn. A turn averages about 12 entries.
const PER_TURN = {
  image: 0.025,
  modelChange: 0.04,
  thinkingChange: 0.05,
  label: 0.04,
  rename: 0.02,
  custom: 0.12,
  customMessage: 0.03,
  shell: 0.03,
  contextEdit: 0.01,
  usage: 0.02,
  branch: 0.06,
};

const ENTRIES_PER_COMPACTION = 450;

const MODELS = [
  { api: "anthropic-messages", provider: "anthropic", model: "claude-sonnet-4-5" },
  { api: "openai-responses", provider: "openai", model: "gpt-5" },
  { api: "google-generative-ai", provider: "google", model: "gemini-2.5-pro" },
];

type Json = Record<string, unknown>;
export type Entry = Json & { id: string; parentId: string | null; timestamp: string; message?: Json };

/** Grows one conversation tree. `entries()` yields its entries in file order, without end. */
export class Conversation {
  readonly rng: Random;
  readonly cwd: string;
  time: number;
  model: (typeof MODELS)[number];
  leaf: string | null;
  /** The turns on the current path since the last compaction. */
  turns: { first: string | null; last: string | null }[] = [];
  sinceCompaction = 0;

  /** `inherited` is the root-to-leaf path that a fork starts from. */
  constructor(rng: Random, time: number, cwd: string, inherited: readonly Entry[]) {
    this.rng = rng;
    this.time = time;
    this.cwd = cwd;
    this.model = rng.pick(MODELS);
    this.leaf = inherited.at(-1)?.id ?? null;
  }

  /** Makes a child of the leaf. Extension entries put their payload before `id`, as pi does. */
  entry(type: string, fields: Json): Entry {
    this.time += this.rng.int(200, 9_000);
    const link = { id: this.rng.hex(), parentId: this.leaf, timestamp: new Date(this.time).toISOString() };
    this.leaf = link.id;
    this.sinceCompaction++;
    return type.startsWith("custom") ? { type, ...fields, ...link } : { type, ...link, ...fields };
  }

  message(fields: Json): Entry {
    return this.entry("message", { message: { ...fields, timestamp: this.time } });
  }

  text(size: Size): string {
    return prose(this.rng, this.rng.size(size));
  }

  systemPrompt(): Json {
    const tool = (name: string): Json => ({
      name,
      description: `The ${name} tool.`,
      parameters: { type: "object" },
    });
    const sections = { preamble: "You are a coding assistant.", cwd: this.cwd };
    return { role: "system", content: "", sections, toolsAdded: ["read", "bash", "edit"].map(tool) };
  }

  usage(): Json {
    const { rng } = this;
    const tokens = {
      input: rng.int(1, 900),
      output: rng.int(20, 1_500),
      cacheRead: rng.int(0, 150_000),
      cacheWrite: rng.int(0, 3_000),
    };
    const prices: Record<string, number> = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 }; // per million tokens
    const cost = Object.fromEntries(
      Object.entries(tokens).map(([key, count]) => [key, (count * (prices[key] ?? 0)) / 1e6]),
    );
    const sum = (record: Record<string, number>): number => Object.values(record).reduce((a, b) => a + b);
    return { ...tokens, totalTokens: sum(tokens), cost: { ...cost, total: sum(cost) } };
  }

  toolCall(): Json {
    const { rng } = this;
    const name = rng.pick(["read", "read", "bash", "bash", "edit"]);
    const args: Json =
      name === "bash" ? { command: `npm test -- ${word(rng)}` } : { path: `src/${word(rng)}.ts` };
    if (name === "edit") args.edits = [{ oldText: code(rng, 60), newText: code(rng, rng.size(SIZE.edit)) }];
    return { type: "toolCall", id: `call_${rng.hex()}${rng.hex()}`, name, arguments: args };
  }

  assistant(calls: Json[]): Entry {
    const { rng } = this;
    const content: Json[] = [];
    if (rng.chance(0.15))
      content.push({
        type: "thinking",
        thinking: this.text(SIZE.thinking),
        thinkingSignature: rng.base64(240),
      });
    if (calls.length === 0 || rng.chance(0.45)) content.push({ type: "text", text: this.text(SIZE.reply) });
    content.push(...calls);
    const stopReason = calls.length > 0 ? "toolUse" : "stop";
    return this.message({ role: "assistant", content, ...this.model, usage: this.usage(), stopReason });
  }

  modelChange(): Entry {
    this.model = this.rng.pick(MODELS);
    return this.entry("model_change", { provider: this.model.provider, modelId: this.model.model });
  }

  /** One user prompt, some rounds of tool calls (each answered), and a final reply. */
  *turn(): Generator<Entry> {
    const { rng } = this;
    const content: Json[] = [{ type: "text", text: this.text(SIZE.user) }];
    // The image bytes are random: right for size and encoding, but not a viewable picture.
    if (rng.chance(PER_TURN.image))
      content.push({ type: "image", data: rng.base64(rng.size(SIZE.imageBytes)), mimeType: "image/png" });
    yield this.message({ role: "user", content });
    const first = this.leaf;
    while (rng.chance(0.82)) {
      const calls = Array.from({ length: rng.chance(0.1) ? rng.int(2, 4) : 1 }, () => this.toolCall());
      yield this.assistant(calls);
      for (const call of calls) {
        const output = [{ type: "text", text: code(rng, rng.size(SIZE.toolResult)) }];
        yield this.message({
          role: "toolResult",
          toolCallId: call.id,
          toolName: call.name,
          content: output,
          isError: rng.chance(0.05),
        });
      }
    }
    yield this.assistant([]);
    this.turns.push({ first, last: this.leaf });
  }

  /** Everything that can happen between two turns. */
  *interlude(): Generator<Entry> {
    const { rng, turns } = this;
    const happens = (event: keyof typeof PER_TURN): boolean => rng.chance(PER_TURN[event]);
    if (happens("modelChange")) yield this.modelChange();
    if (happens("thinkingChange"))
      yield this.entry("thinking_level_change", { thinkingLevel: rng.pick(["off", "low", "high"]) });
    if (happens("label"))
      yield this.entry("label", { targetId: rng.pick(turns).first, label: `checkpoint-${word(rng)}` });
    if (happens("rename")) yield this.entry("session_info", { name: prose(rng, 24).replace(/\s+/g, " ") });
    if (happens("usage"))
      yield this.entry("usage", {
        kind: "cache_warm",
        provider: this.model.provider,
        model: this.model.model,
        usage: this.usage(),
      });
    if (happens("contextEdit"))
      yield this.entry("context_edit", {
        targetId: itemAt(turns, -1).first,
        replacement: { content: this.text(SIZE.user) },
      });
    if (happens("customMessage"))
      yield this.entry("custom_message", {
        customType: "reminder",
        content: this.text(SIZE.user),
        display: true,
      });
    if (happens("shell")) {
      const output = code(rng, rng.size(SIZE.toolResult));
      yield this.message({
        role: "bashExecution",
        command: "git status",
        output,
        exitCode: 0,
        cancelled: false,
        truncated: false,
      });
    }
    if (happens("custom")) {
      // The payload has its own id and parentId: a scanner that takes the first match is wrong here.
      const data = { type: "task", id: rng.hex(), parentId: rng.hex(), title: this.text(SIZE.user) };
      yield this.entry("custom", { customType: "todo-list", data });
    }
    if (turns.length > 1 && happens("branch")) {
      // Abandon the last few turns; half of the time, leave a summary of them.
      const fromId = this.leaf;
      turns.length -= rng.int(1, Math.min(4, turns.length - 1));
      this.leaf = itemAt(turns, -1).last;
      if (rng.chance(0.5)) yield this.entry("branch_summary", { fromId, summary: this.text(SIZE.summary) });
    }
    if (this.sinceCompaction >= ENTRIES_PER_COMPACTION) {
      yield this.entry("compaction", {
        summary: this.text(SIZE.summary),
        firstKeptEntryId: itemAt(turns, -Math.min(3, turns.length)).first,
        tokensBefore: rng.int(120_000, 190_000),
        systemMessage: { ...this.systemPrompt(), timestamp: this.time },
      });
      this.turns = [];
      this.sinceCompaction = 0;
    }
  }

  *entries(): Generator<Entry, never> {
    if (this.leaf === null) {
      yield this.modelChange();
      yield this.message(this.systemPrompt());
    }
    for (;;) {
      yield* this.turn();
      yield* this.interlude();
    }
  }
}
