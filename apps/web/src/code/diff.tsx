import type { DiffLine } from "@offshoot/session-format/internal/diffs";
import type { ReactNode } from "react";
import { Folded, Line } from "./code.tsx";
import { useTokens } from "./highlight.ts";
import type { Language } from "./languages.ts";

const ELEMENTS = { "+": "ins", "-": "del", " ": "span", gap: "span" } as const;

interface DiffProps {
  lines: DiffLine[];
  language: Language | undefined;
}

export function Diff({ lines, language, showAll }: DiffProps & { showAll?: boolean }): ReactNode {
  return (
    <Folded lines={lines} limit={showAll ? Infinity : 24}>
      {(shown) => <DiffLines lines={shown} language={language} />}
    </Folded>
  );
}

function DiffLines({ lines, language }: DiffProps): ReactNode {
  const tokens = useTokens(lines.map(({ sign, text }) => (sign === "file" ? "" : text)).join("\n"), language);
  return (
    <div className="code diff">
      {lines.map(({ sign, number, text }, index) => {
        if (sign === "file")
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place
            <strong key={index} className="diff-file">
              {text}
            </strong>
          );
        const Element = ELEMENTS[sign];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place
          <Element key={index} className="diff-line">
            <span className="diff-number">{sign === "gap" ? "⋯" : number}</span>
            <span className="diff-sign">{sign !== "gap" && sign}</span>
            <span>
              <Line text={text} tokens={tokens?.[index]} />
            </span>
          </Element>
        );
      })}
    </div>
  );
}

export function DiffSize({ lines }: Pick<DiffProps, "lines">): ReactNode {
  const count = (wanted: DiffLine["sign"]): number => lines.filter(({ sign }) => sign === wanted).length;
  return (
    <span className="diff-size">
      <span>+{count("+")}</span> <span>−{count("-")}</span>
    </span>
  );
}
