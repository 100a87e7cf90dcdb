import type { Why, WhyBlock } from "@offshoot/client";
import { type ReactNode, useMemo } from "react";
import { FileLine } from "../code/code.tsx";
import { useTokens } from "../code/highlight.ts";
import { languageOf } from "../code/languages.ts";
import { VirtualList } from "../ui/virtual-list.tsx";
import { CONFIDENCE_NAMES } from "./words.ts";

interface LinesProps {
  why: Why;
  selected: WhyBlock | undefined;
  onSelect(block: WhyBlock): void;
}

export function Lines({ why: { blocks, turns, path, commit }, selected, onSelect }: LinesProps): ReactNode {
  const rows = useMemo(
    () => blocks.flatMap((block) => block.lines.map((text, offset) => ({ block, text, offset }))),
    [blocks],
  );
  const tokens = useTokens(
    useMemo(() => rows.map(({ text }) => text).join("\n"), [rows]),
    languageOf(path ?? ""),
  );
  return (
    <section className="code why-lines" aria-label="Lines" tabIndex={0}>
      {rows.length === 0 && (
        <p className="why-path">{commit ? "The commit adds no new lines." : "The file is empty."}</p>
      )}
      <VirtualList data={rows}>
        {({ block, text, offset }, index) => {
          const number = block.startLine + offset;
          const prompt = block.turn === null ? block.commit?.author.name : turns[block.turn]?.prompt;
          const isLabelled = offset === 0 && block.lines.some((line) => line.trim());
          const name = block.confidence === "sure" ? "" : CONFIDENCE_NAMES[block.confidence];
          return (
            <div key={index}>
              {block.path !== rows[index - 1]?.block.path && <p className="why-path">{block.path}</p>}
              <div
                className="why-line"
                data-confidence={block.confidence}
                data-first={offset === 0 || undefined}
                data-selected={block === selected || undefined}
              >
                <button
                  type="button"
                  aria-label={`Line ${number}. ${name} ${prompt?.slice(0, 80) ?? ""}`}
                  aria-pressed={block === selected}
                  tabIndex={isLabelled ? 0 : -1}
                  onClick={() => onSelect(block)}
                >
                  {isLabelled && (
                    <>
                      {name && <strong>{name}</strong>}
                      {name && prompt && " · "}
                      {prompt?.slice(0, 200)}
                    </>
                  )}
                </button>
                <span className="diff-number">{number}</span>
                <FileLine text={text} tokens={tokens?.[index]} />
              </div>
            </div>
          );
        }}
      </VirtualList>
    </section>
  );
}
