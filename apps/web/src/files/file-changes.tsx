import "./files.css";
import type { FileChange } from "@offshoot/client";
import { parseUnifiedDiff } from "@offshoot/session-format/internal/diffs";
import { FileMinus, FilePen, FilePlus } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Folded } from "../code/code.tsx";
import { Diff, DiffSize } from "../code/diff.tsx";
import { languageOf } from "../code/languages.ts";
import { Card } from "../ui/card.tsx";
import { type StatusWords, whyNoDiff } from "./words.ts";

const ICONS = { added: FilePlus, modified: FilePen, deleted: FileMinus };
const FILES_SHOWN = 12;

interface FileChangesProps {
  id: string;
  files: (FileChange & { merged?: boolean })[];
  words: StatusWords;
}

export function FileChanges({ id, files, words }: FileChangesProps): ReactNode {
  return (
    <div className="file-changes">
      <Folded lines={files} limit={FILES_SHOWN} noun="file">
        {(shown) =>
          shown.map((file) => (
            <File
              key={file.path}
              id={`${id} ${file.path}`}
              {...file}
              name={file.merged ? "merge" : words[file.status]}
              startsOpen={files.length === 1}
            />
          ))
        }
      </Folded>
    </div>
  );
}

function File({
  id,
  path,
  status,
  patch,
  name,
  startsOpen,
}: FileChange & { id: string; name: string; startsOpen: boolean }): ReactNode {
  const lines = useMemo(() => (patch ? parseUnifiedDiff(patch) : undefined), [patch]);
  return (
    <Card
      id={id}
      icon={ICONS[status]}
      name={name}
      detail={path}
      aside={lines && <DiffSize lines={lines} />}
      startsOpen={startsOpen}
    >
      {lines ? (
        <Diff lines={lines} language={languageOf(path)} />
      ) : (
        <p className="code">{whyNoDiff(patch)}</p>
      )}
    </Card>
  );
}
