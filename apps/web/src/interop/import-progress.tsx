import "./import-progress.css";
import type { ReactNode } from "react";
import { usePlace } from "../data/place.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { counted } from "../ui/words.ts";
import { stopImport, useImporting } from "./importing.ts";

/** A strip above every page while an import runs. */
export function ImportProgress(): ReactNode {
  const { running, waiting } = useImporting();
  const isOnImportPage = usePlace(({ view }) => view === "import");
  if (!running) return null;
  const { progress, isBehindAnotherTab } = running;
  const facts = [
    isBehindAnotherTab && "Waiting for the import in another tab",
    progress && `${progress.done} of ${counted(progress.total, "file")}`,
    waiting.length > 0 && `${counted(waiting.length, "more file")} waiting`,
  ];
  return (
    <section className="import-progress" aria-label="Import in progress">
      {isOnImportPage ? <span>Importing</span> : <Link to={{ view: "import" }}>Importing</Link>}
      <progress aria-label="Importing" value={progress?.bytesDone} max={progress?.bytesTotal || 1} />
      <small>{facts.filter(Boolean).join(", ")}</small>
      <Button look="outline" aria-label="Stop the import" onClick={stopImport}>
        Stop
      </Button>
    </section>
  );
}
