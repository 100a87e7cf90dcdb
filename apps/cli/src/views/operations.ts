import type { Operation } from "@offshoot/session-files";
import { fit, screenWidth, shortPath, widthOf } from "../terminal/layout.ts";
import { style } from "../terminal/style.ts";
import { age, count } from "./words.ts";

/** @param isAll Whether they are of every project, so that each must say where it was done. */
export function operationLines(operations: readonly Operation[], isAll: boolean): string[] {
  if (operations.length === 0)
    return [
      isAll
        ? "There are no operations yet."
        : "This project has no operations. For every project's, add --all.",
    ];
  const rows = operations.map(({ id, summary, fileCount, state, time, root }) => {
    const lead = `${style.cyan(id.slice(0, 8))}  `;
    const facts = [
      fileCount > 0 && count(fileCount, "file"),
      state !== "done" && state,
      isAll && fit(shortPath(root), 30),
      age(time),
    ];
    const tail = style.dim(facts.flatMap((fact) => (fact ? ` · ${fact}` : [])).join(""));
    return lead + fit(summary, screenWidth() - widthOf(lead + tail)) + tail;
  });
  return [...rows, "", style.dim("To take one back: offshoot undo <id>")];
}
