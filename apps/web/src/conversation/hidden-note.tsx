import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranscript } from "../data/transcript.ts";
import { Card } from "../ui/card.tsx";

/** A note for the model alone. It is shown only when a link or a search leads to it. */
export function HiddenNote({ source, text }: { source: string; text: string }): ReactNode {
  const { visit } = useTranscript();
  return (
    <article className="message message-note" aria-label="Hidden note" aria-current>
      <div className="message-body">
        <Card
          id={`hidden ${visit}`}
          icon={EyeOff}
          name="A note for the model"
          detail={source}
          startsOpen
          prose
        >
          <p className="plain">{text}</p>
        </Card>
      </div>
    </article>
  );
}
