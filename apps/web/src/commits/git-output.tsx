import "./commits.css";
import { type ReactNode, useState } from "react";

const KEPT_CHARACTERS = 8000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a hook may print in colour
const COLOUR = /\x1b\[[0-?]*[ -/]*[@-~]/g;

interface GitOutput {
  /** Begins afresh, and returns the options for a call that commits. */
  listen(): { onProgress(progress: { output: string }): void };
  view: ReactNode;
}

/** What git and its hooks print during a commit. It stays, to say why one was refused. */
export function useGitOutput(): GitOutput {
  const [text, setText] = useState("");
  return {
    listen: () => {
      setText("");
      return { onProgress: ({ output }) => setText((earlier) => (earlier + output).slice(-KEPT_CHARACTERS)) };
    },
    view: text.trim() && (
      <pre className="git-output" role="log" aria-label="What git and its hooks say" tabIndex={0}>
        {text.replace(COLOUR, "").trim()}
      </pre>
    ),
  };
}
