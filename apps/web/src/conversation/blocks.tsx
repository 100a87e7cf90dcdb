import type { Block } from "@offshoot/client";
import { Brain } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Folded } from "../code/code.tsx";
import { Markdown } from "../code/markdown.tsx";
import { Card } from "../ui/card.tsx";
import { StoredImage } from "./stored-image.tsx";
import { ToolCall } from "./tool-call.tsx";
import { LoadWhole } from "./whole-row.tsx";

const PROMPT_LINES = 20;
const GIST_LENGTH = 200;

interface BlocksProps {
  id: string;
  blocks: Block[];
  /** Text as it was typed, and not as Markdown. */
  plain?: boolean;
  showAll?: boolean;
  /** Whether nothing follows, so that a tool with no result may still be running. */
  isLast?: boolean;
  isStreaming?: boolean;
}

export function Blocks({ id, blocks, plain, showAll, isLast, isStreaming }: BlocksProps): ReactNode {
  return blocks.map((block, index) => {
    const key = `${id} ${index}`;
    if (block.type === "image") return <StoredImage key={key} {...block} />;
    if (block.type === "tool")
      return <ToolCall key={key} id={key} call={block} showAll={showAll} isLast={isLast} />;
    if (block.text.trim() === "") return null;
    if (block.type === "thinking") {
      const gist = block.text.slice(0, GIST_LENGTH).replace(/[*`#]/g, "");
      const startsOpen = showAll || (isStreaming && index === blocks.length - 1);
      return (
        <Card
          key={key}
          id={key}
          icon={Brain}
          name="Thinking"
          detail={gist}
          startsOpen={startsOpen}
          prose
          quiet
        >
          <Markdown text={block.text} />
          {block.clipped && <LoadWhole />}
        </Card>
      );
    }
    return (
      <Fragment key={key}>
        {plain ? (
          <Folded lines={block.text.split("\n")} limit={showAll ? Infinity : PROMPT_LINES}>
            {(lines) => <p className="plain">{lines.join("\n")}</p>}
          </Folded>
        ) : (
          <Markdown text={block.text} />
        )}
        {block.clipped && <LoadWhole />}
      </Fragment>
    );
  });
}

export function textOf({ blocks }: { blocks: Block[] }): string {
  return blocks.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}
