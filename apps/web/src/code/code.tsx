// biome-ignore-all lint/suspicious/noArrayIndexKey: lines and tokens are known by their places
import "./code.css";
import { Fragment, type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";
import { withoutTerminalCodes } from "../ui/terminal-codes.ts";
import { counted } from "../ui/words.ts";
import { type Token, useTokens } from "./highlight.ts";
import type { Language } from "./languages.ts";

/** A minified file can have a line of megabytes. */
const SHOWN_CHARACTERS = 2000;

interface LineProps {
  text: string;
  tokens: Token[] | undefined;
}

export function Line({ text, tokens }: LineProps): ReactNode {
  if (tokens?.map(([part]) => part).join("") !== text) return text;
  return tokens.map(([part, color], index) => (
    <span key={index} style={{ color }}>
      {part}
    </span>
  ));
}

/** A line in a view of a whole file. One that is very long is cut, and ends with an ellipsis. */
export function FileLine({ text, tokens }: LineProps): ReactNode {
  return (
    <span>
      <Line text={text.slice(0, SHOWN_CHARACTERS)} tokens={tokens} />
      {text.length > SHOWN_CHARACTERS && "…"}
    </span>
  );
}

export function Code({ code, language }: { code: string; language?: Language }): ReactNode {
  const tokens = useTokens(code, language);
  const lines = tokens?.length ? code.split("\n") : [code];
  return (
    <pre className="code">
      <code>
        {lines.map((text, index) => (
          <Fragment key={index}>
            {index > 0 && "\n"}
            <Line text={text} tokens={tokens?.[index]} />
          </Fragment>
        ))}
      </code>
    </pre>
  );
}

interface OutputProps {
  text: string;
  language?: Language;
  /** Show the last lines and not the first, as for a command. */
  fromEnd?: boolean;
  showAll?: boolean;
}

/** A tool's or a command's text, of which only a screenful shows at first. */
export function Output({ text, language, fromEnd, showAll }: OutputProps): ReactNode {
  const lines = withoutTerminalCodes(text).trimEnd().split(/\r?\n/);
  return (
    <Folded lines={lines} limit={showAll ? Infinity : 14} fromEnd={fromEnd}>
      {(shown) => <Code code={shown.join("\n")} language={language} />}
    </Folded>
  );
}

interface FoldedProps<Item> {
  lines: Item[];
  limit: number;
  noun?: string;
  fromEnd?: boolean;
  children(shown: Item[]): ReactNode;
}

export function Folded<Item>({
  lines,
  limit,
  noun = "line",
  fromEnd,
  children,
}: FoldedProps<Item>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  // Hiding a line or two saves nothing.
  if (lines.length <= limit + 2) return children(lines);
  const toggle = (
    <Button className="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {isOpen ? "Show less" : `Show all ${counted(lines.length, noun)}`}
    </Button>
  );
  return (
    <>
      {fromEnd && toggle}
      {children(isOpen ? lines : fromEnd ? lines.slice(-limit) : lines.slice(0, limit))}
      {!fromEnd && toggle}
    </>
  );
}
