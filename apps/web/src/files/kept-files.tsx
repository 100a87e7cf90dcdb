import "./files.css";
import type { Restored } from "@offshoot/client";
import { isDoubtful, KEPT_REASONS } from "@offshoot/session-format";
import type { ReactNode } from "react";
import { Folded } from "../code/code.tsx";
import { Check } from "../ui/check.tsx";
import { counted } from "../ui/words.ts";

const FILES_SHOWN = 6;

export type Kept = Restored["kept"][number];

interface KeptFilesProps {
  /** What becomes of them, such as "Not merged". */
  title: string;
  kept: readonly Kept[];
  /** Lets the user settle the doubtful ones. A preview no longer lists those that are included. */
  choice?: { verb: string; included: readonly Kept[]; onChange(included: Kept[]): void };
}

/** The changes that an operation leaves alone, each with its reason. */
export function KeptFiles({ title, kept, choice }: KeptFilesProps): ReactNode {
  const included = choice?.included ?? [];
  const chosen = new Set(included.map(({ path }) => path));
  const certain = kept.filter(({ reason }) => !choice || !isDoubtful(reason));
  // One that was included may turn out to be kept for another reason, and is then in both lists.
  const doubtful = [
    ...included,
    ...kept.filter(({ path, reason }) => choice && isDoubtful(reason) && !chosen.has(path)),
  ].sort((a, b) => (a.path < b.path ? -1 : 1));
  return (
    <>
      {certain.length > 0 && (
        <FileGroup title={title} files={certain}>
          {(file) => <Reason {...file} />}
        </FileGroup>
      )}
      {choice && doubtful.length > 0 && (
        <FileGroup
          title={`${title}, unless you tick ${doubtful.length === 1 ? "it" : "them"}`}
          files={doubtful}
          lead={
            doubtful.length > 1 && (
              <Check
                checked={chosen.size === doubtful.length}
                onChange={(isOn) => choice.onChange(isOn ? doubtful : [])}
              >
                {choice.verb} all {counted(doubtful.length, "file")}
              </Check>
            )
          }
        >
          {(file) => (
            <Check
              checked={chosen.has(file.path)}
              onChange={(isOn) =>
                choice.onChange(
                  isOn ? [...included, file] : included.filter(({ path }) => path !== file.path),
                )
              }
            >
              <Reason {...file} />
            </Check>
          )}
        </FileGroup>
      )}
    </>
  );
}

interface FileGroupProps<File> {
  title: string;
  files: File[];
  lead?: ReactNode;
  children(file: File): ReactNode;
}

export function FileGroup<File extends { path: string }>({
  title,
  files,
  lead,
  children,
}: FileGroupProps<File>): ReactNode {
  return (
    <section className="kept-files" aria-label={title}>
      <h3>{title}</h3>
      {lead}
      <Folded lines={files} limit={FILES_SHOWN} noun="file">
        {(shown) => (
          <ul>
            {shown.map((file) => (
              <li key={file.path}>{children(file)}</li>
            ))}
          </ul>
        )}
      </Folded>
    </section>
  );
}

function Reason({ path, reason }: Kept): ReactNode {
  return (
    <>
      <code>{path}</code>: {KEPT_REASONS[reason]}
    </>
  );
}
