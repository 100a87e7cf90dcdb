import { queryOptions } from "@tanstack/react-query";
import { interop } from "../data/api.ts";
import { go } from "../data/place.ts";
import { startImport } from "./importing.ts";

export const TOOLS: Record<string, string> = { "claude-code": "Claude Code", codex: "Codex", pi: "pi" };

export const importSourcesQuery = queryOptions({
  queryKey: ["import sources"],
  queryFn: interop.findImports,
  gcTime: 0,
});

/** Takes the files that are dropped anywhere, but for images, which are the composer's. */
export function listenForDrops(): () => void {
  const leaving = new AbortController();
  const allow = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  const take = (event: DragEvent): void => {
    allow(event);
    const files = [...(event.dataTransfer?.files ?? [])].filter(({ type }) => !type.startsWith("image/"));
    if (files.length === 0) return;
    event.stopPropagation();
    startImport(files);
    go({ view: "import" });
  };
  addEventListener("dragover", allow, { signal: leaving.signal });
  addEventListener("drop", take, { signal: leaving.signal, capture: true });
  return () => leaving.abort();
}
