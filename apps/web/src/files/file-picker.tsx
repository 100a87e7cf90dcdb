import "./files.css";
import type { ReactNode } from "react";
import { Folded } from "../code/code.tsx";
import { Button } from "../ui/button.tsx";
import { Check } from "../ui/check.tsx";

const FILES_SHOWN = 12;

interface FilePickerProps {
  all: string[];
  /** Those that are ticked. Undefined until the user has asked to pick. */
  paths: string[] | undefined;
  onChange(picked: { all: string[]; paths: string[] }): void;
}

/** Lets the user restore only some of the files. */
export function FilePicker({ all, paths, onChange }: FilePickerProps): ReactNode {
  if (all.length < 2) return null;
  if (!paths)
    return (
      <div>
        <Button look="outline" onClick={() => onChange({ all, paths: all })}>
          Pick files…
        </Button>
      </div>
    );
  const ticked = new Set(paths);
  const set = (path: string, isOn: boolean): void =>
    onChange({ all, paths: all.filter((each) => (each === path ? isOn : ticked.has(each))) });
  return (
    <section className="kept-files" aria-label="Files to restore">
      <Check
        checked={paths.length === all.length}
        onChange={(isOn) => onChange({ all, paths: isOn ? all : [] })}
      >
        All the files
      </Check>
      <Folded lines={all} limit={FILES_SHOWN} noun="file">
        {(shown) => (
          <ul>
            {shown.map((path) => (
              <li key={path}>
                <Check checked={ticked.has(path)} onChange={(isOn) => set(path, isOn)}>
                  <code>{path}</code>
                </Check>
              </li>
            ))}
          </ul>
        )}
      </Folded>
    </section>
  );
}
