import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { store } from "../data/api.ts";
import { refresh } from "../data/queries.ts";
import { useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { attempt, notify } from "../ui/toasts.tsx";
import { counted } from "../ui/words.ts";

export function DamageNotice(): ReactNode {
  const { info, warnings } = useTranscript();
  if (warnings.length === 0) return null;
  const repair = async (): Promise<void> => {
    const { backup } = await store.repair(info.id);
    notify(backup ? `Repaired. The file as it was is kept at ${backup}` : "The file needed no change.");
    await refresh("session", info.id);
  };
  const action = (
    <Button
      look="outline"
      title="Rewrites the file as it reads, and keeps a backup"
      onClick={() => attempt(repair)}
    >
      Repair
    </Button>
  );
  return (
    <div className="column damage">
      <Notice icon={TriangleAlert} tone="warning" actions={action}>
        <details>
          <summary>
            This session's file is damaged in {counted(warnings.length, "place")}. All that can be read is
            shown.
          </summary>
          <ul tabIndex={0}>
            {warnings.map(({ code, line, message }) => (
              <li key={`${line} ${code} ${message}`}>
                Line {line}: {message}
              </li>
            ))}
          </ul>
        </details>
      </Notice>
    </div>
  );
}
