import "./commits.css";
import { type ReactNode, useState } from "react";
import { CommandLog, withOutput } from "../ui/command-log.tsx";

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
      return { onProgress: ({ output }) => setText((earlier) => withOutput(earlier, output)) };
    },
    view: <CommandLog label="What git and its hooks say" text={text} />,
  };
}
