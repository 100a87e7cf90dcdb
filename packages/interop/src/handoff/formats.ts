import { HISTORY_TOKENS } from "./agents.ts";
import { SHORTENED_OUTPUTS, selectClaude } from "./claude/select.ts";
import { ClaudeWriter } from "./claude/writer.ts";
import { selectCodex } from "./codex/select.ts";
import { codexSettings } from "./codex/settings.ts";
import { CodexWriter } from "./codex/writer.ts";
import type { NativeFormat } from "./native.ts";

export const NATIVE_FORMATS: Record<"claude" | "codex", NativeFormat> = {
  claude: {
    from: "claude-code",
    agent: "claude",
    isHistory: ({ uuid, type }) => typeof uuid === "string" || type === SHORTENED_OUTPUTS,
    historyTokens: () => HISTORY_TOKENS.claude,
    select: selectClaude,
    writer: (transcript) => new ClaudeWriter(transcript),
    resumeArguments: (id) => ["--resume", id],
  },
  codex: {
    from: "codex",
    agent: "codex",
    isHistory: () => true,
    historyTokens() {
      const { window } = codexSettings();
      return window ? Math.floor(window * 0.6) : HISTORY_TOKENS.codex;
    },
    select: selectCodex,
    writer: (transcript) => new CodexWriter(transcript),
    resumeArguments: (id) => ["resume", id],
  },
};
