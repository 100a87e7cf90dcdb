import type { PushResult } from "@offshoot/client";
import { SHARED_FILES } from "@offshoot/session-format/internal/shared";
import { EyeOff, KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Warnings } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";
import { counted } from "../ui/words.ts";

const MOST_LISTED = 200;

interface PushPreviewProps {
  preview: PushResult;
  onLeaveOut(path: string): void;
  onAllow(path: string): void;
}

/** What would go, and where to. */
export function PushPreview({ preview, onLeaveOut, onAllow }: PushPreviewProps): ReactNode {
  const { remote, pushed, masked, files, unpushedCommits, secrets, warnings } = preview;
  const maskedKinds = masked.map(({ kind, count }) => `${count} × ${kind}`).join(", ");
  if (pushed.length === 0)
    return (
      <>
        <p role="status">
          Nothing is new: <code>{remote.url}</code> has all of it.
        </p>
        <Warnings warnings={warnings} />
      </>
    );
  return (
    <>
      <p>
        To <code>{remote.url}</code>. Whoever can read that repository can read every branch of the
        conversation, and the files.
      </p>
      <ul className="listing" aria-label="Sessions to push">
        {pushed.map(({ sessionId, title, status, turns, checkpoints }) => (
          <li key={sessionId}>
            <div className="listing-text">
              <strong>{title}</strong>
              <span className="facts">
                <span>{counted(turns, status === "new" ? "turn" : "more turn")}</span>
                <span>{counted(checkpoints, "checkpoint")}</span>
              </span>
            </div>
          </li>
        ))}
      </ul>
      {secrets.map(({ path, line, kind }) => (
        <Notice
          key={path}
          icon={KeyRound}
          tone="error"
          role="alert"
          actions={
            <>
              <Button look="outline" label={`Leave out ${path}`} onClick={() => onLeaveOut(path)}>
                Leave out
              </Button>
              <Button label={`It is no secret: ${path}`} onClick={() => onAllow(path)}>
                It is no secret
              </Button>
            </>
          }
        >
          <code>{line ? `${path}:${line}` : path}</code> seems to hold a secret ({kind}), which stops the
          push.
        </Notice>
      ))}
      <Listed heading={SHARED_FILES.neverCommitted} items={files.neverCommitted} isOpen />
      <Listed heading={SHARED_FILES.edited} items={files.edited} />
      <Listed heading={SHARED_FILES.unpushed} items={files.unpushed} />
      <Listed
        heading="Commits that the remote does not have"
        items={unpushedCommits.map(({ id, subject }) => `${id.slice(0, 7)} ${subject}`)}
      />
      <Listed heading={SHARED_FILES.leftOut} items={files.leftOut} isOpen />
      <Notice icon={EyeOff}>
        <strong>{maskedKinds ? `Masked: ${maskedKinds}.` : "Nothing was found to mask."}</strong> Masking can
        miss things.
      </Notice>
      <Warnings warnings={warnings} />
    </>
  );
}

function Listed({
  heading,
  items,
  isOpen,
}: {
  heading: string;
  items: string[];
  isOpen?: boolean;
}): ReactNode {
  return (
    items.length > 0 && (
      <details className="sharing-list" open={isOpen}>
        <summary>
          {heading} ({items.length})
        </summary>
        <ul>
          {items.slice(0, MOST_LISTED).map((item) => (
            <li key={item}>{item}</li>
          ))}
          {items.length > MOST_LISTED && <li>and {items.length - MOST_LISTED} more</li>}
        </ul>
      </details>
    )
  );
}
