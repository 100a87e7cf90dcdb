import type { CommitResult } from "@offshoot/client";
import { isIncludable, UNCOMMITTED_REASONS } from "@offshoot/session-format";
import type { ReactNode } from "react";
import { FileGroup } from "../files/kept-files.tsx";
import { Check } from "../ui/check.tsx";

export type LeftOut = CommitResult["leftOut"][number];

interface LeftOutFilesProps {
  leftOut: readonly LeftOut[];
  /** A preview no longer lists these. */
  included: readonly LeftOut[];
  onChange(included: LeftOut[]): void;
}

/** The session's changes that a commit leaves out, each with its reason. */
export function LeftOutFiles({ leftOut, included, onChange }: LeftOutFilesProps): ReactNode {
  const chosen = new Set(included.map(({ path }) => path));
  const certain = leftOut.filter(({ reason }) => !isIncludable(reason));
  const open = [
    ...included,
    ...leftOut.filter(({ path, reason }) => isIncludable(reason) && !chosen.has(path)),
  ];
  const reasonOf = ({ path, reason }: LeftOut): ReactNode => (
    <>
      <code>{path}</code>: {UNCOMMITTED_REASONS[reason]}
    </>
  );
  return (
    <>
      {open.length > 0 && (
        <FileGroup
          title="Left out. Tick a file to commit all of it, with everyone's changes"
          files={open.sort((a, b) => (a.path < b.path ? -1 : 1))}
        >
          {(file) => (
            <Check
              checked={chosen.has(file.path)}
              onChange={(isOn) =>
                onChange(isOn ? [...included, file] : included.filter(({ path }) => path !== file.path))
              }
            >
              {reasonOf(file)}
            </Check>
          )}
        </FileGroup>
      )}
      {certain.length > 0 && (
        <FileGroup title="Left out" files={certain}>
          {reasonOf}
        </FileGroup>
      )}
    </>
  );
}
