import "./command-log.css";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { withoutTerminalCodes } from "./terminal-codes.ts";

const KEPT_CHARACTERS = 8000;
/** What a progress bar has since drawn over. */
const OVERWRITTEN = /[^\r\n]*\r(?=[^\r\n])/g;
const NEAR_END_PIXELS = 24;

/** The end of all that a command has printed. */
export const withOutput = (earlier: string, output: string): string =>
  (earlier + output).slice(-KEPT_CHARACTERS);

/** What a command prints as it runs. It follows the end, unless the user has scrolled up. */
export function CommandLog({ label, text }: { label: string; text: string }): ReactNode {
  const log = useRef<HTMLPreElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (text && follows.current) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [text]);
  return (
    text.trim() && (
      <pre
        ref={log}
        className="command-log"
        role="log"
        aria-label={label}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          follows.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS;
        }}
      >
        {withoutTerminalCodes(text).replace(OVERWRITTEN, "").trim()}
      </pre>
    )
  );
}
