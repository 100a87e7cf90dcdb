import type { FileChange } from "@offshoot/client";
import { File, Folder, FolderOpen, MessageSquare } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { useTranscript } from "../data/transcript.ts";
import { CHANGED } from "../files/words.ts";
import { VirtualList } from "../ui/virtual-list.tsx";
import { isWritten, useComments } from "./comments.ts";
import { stepOf, useRoving } from "./roving.ts";
import type { TreeRow } from "./tree.ts";

const ROW_PIXELS = 28;
const INDENT_PIXELS = 14;

interface FileListProps {
  label: string;
  rows: readonly TreeRow[];
  changes: ReadonlyMap<string, FileChange>;
  selected: string | undefined;
  /** A file is to be shown, or a folder opened or shut. */
  onChoose(row: TreeRow): void;
}

export function FileList({ label, rows, changes, selected, onChoose }: FileListProps): ReactNode {
  const comments = Map.groupBy(useComments(useTranscript().info.id).filter(isWritten), ({ path }) => path);
  const { box, list, current, setCurrent, moveTo } = useRoving(rows.length);
  const changedPaths = [...changes.keys()];

  const onKeyDown = (event: KeyboardEvent, row: TreeRow): void => {
    const step = stepOf(event);
    const parent = rows.findLastIndex(({ level }, index) => index < current && level < row.level);
    if (step !== undefined) moveTo(current + step);
    else if (row.isOpen !== undefined && event.key === (row.isOpen ? "ArrowLeft" : "ArrowRight"))
      onChoose(row);
    else if (event.key === "ArrowRight" && row.isOpen) moveTo(current + 1);
    else if (event.key === "ArrowLeft" && parent >= 0) moveTo(parent);
    else return;
    event.preventDefault();
  };
  if (rows.length === 0) return null;
  return (
    <div ref={box} className="panel-files" role="tree" aria-label={label}>
      <VirtualList ref={list} data={rows} itemSize={ROW_PIXELS} keepMounted={[current]}>
        {(row, index) => {
          const { path, name, level, isOpen } = row;
          const Icon = isOpen === undefined ? File : isOpen ? FolderOpen : Folder;
          const holdsChange = isOpen === false && changedPaths.some((each) => each.startsWith(path));
          const status = holdsChange ? "modified" : changes.get(path)?.status;
          const count = comments.get(path)?.length;
          return (
            <button
              key={path}
              type="button"
              className="panel-file"
              role="treeitem"
              aria-level={level}
              aria-expanded={isOpen}
              aria-selected={path === selected}
              title={path}
              style={{ paddingInlineStart: level * INDENT_PIXELS }}
              tabIndex={index === current ? 0 : -1}
              data-roving={index}
              onFocus={() => setCurrent(index)}
              onKeyDown={(event) => onKeyDown(event, row)}
              onClick={() => onChoose(row)}
            >
              <Icon />{" "}
              <span className="panel-path">
                <bdi>{name}</bdi>
              </span>{" "}
              {count && (
                <small>
                  {count} <MessageSquare role="img" aria-label={count === 1 ? "comment" : "comments"} />
                </small>
              )}{" "}
              {status && <small data-status={status}>{CHANGED[status]}</small>}
            </button>
          );
        }}
      </VirtualList>
    </div>
  );
}
