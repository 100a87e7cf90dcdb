import "./to-copy.css";
import type { ReactNode } from "react";
import { CopyButton } from "./button.tsx";

/** A command or a prompt, with a button that copies it. */
export function ToCopy({ text, label }: { text: string; label: string }): ReactNode {
  return (
    <div className="to-copy">
      <pre tabIndex={0}>{text}</pre>
      <CopyButton text={() => text} label={label} />
    </div>
  );
}
