import type { DialogAnswer } from "@offshoot/client";
import type { ReactNode } from "react";
import { stop } from "../composer/send.ts";
import { agent } from "../data/api.ts";
import { useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { Modal } from "../ui/overlay.tsx";
import { TextDialog } from "../ui/text-dialog.tsx";
import { attempt } from "../ui/toasts.tsx";

/** Characters that cannot be seen, or that reorder the others, and so could disguise a command. */
const UNSEEN = /(?![\t\n]|\r\n)[\p{Cc}\p{Cf}]/gu;

const spelledOut = (text: string): string =>
  text.replace(UNSEEN, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

/** The oldest question that an agent or an extension is waiting on. It is the server's, so it outlasts a reload, and any tab may answer. */
export function QuestionDialog(): ReactNode {
  const transcript = useTranscript();
  const { info, live } = transcript;
  const [dialog] = live?.dialogs ?? [];
  if (!dialog) return null;
  const { id, agent: asker, method, title, message, options = [], prefill, placeholder } = dialog;
  const answer = (given: DialogAnswer): Promise<void> =>
    attempt(() => agent(info.id).post({ type: "extension_ui_response", id, ...given }));
  const cancel = (): Promise<void> => answer({ cancelled: true });

  if (method === "input" || method === "editor") {
    const done = (value?: string): Promise<void> => (value === undefined ? cancel() : answer({ value }));
    return (
      <TextDialog
        key={id}
        title={title}
        label={`${asker ?? "An extension"} asks`}
        submit="Answer"
        initial={prefill}
        placeholder={placeholder}
        multiline={method === "editor"}
        done={done}
      />
    );
  }
  // No answer has the focus, so that a key meant for the composer cannot give one.
  const focusQuestion = (): HTMLElement | null => document.getElementById("question");
  if (dialog.isPermission)
    return (
      <Modal key={id} title={title} shape="medium" onClose={cancel} initialFocus={focusQuestion}>
        <pre id="question" className="code request" tabIndex={0}>
          {spelledOut(message ?? "")}
        </pre>
        <div className="modal-actions modal-foot request-answers">
          <Button onClick={() => attempt(() => stop(transcript))}>Stop the turn</Button>
          {options.map((value) => (
            <Button key={value} look="outline" onClick={() => answer({ value })}>
              {value}
            </Button>
          ))}
        </div>
      </Modal>
    );
  return (
    <Modal key={id} title={title} onClose={cancel} initialFocus={focusQuestion}>
      <div className="modal-body">
        <p id="question" className="plain" tabIndex={-1}>
          {message || `${asker ?? "An extension"} asks you to choose.`}
        </p>
        {method === "select" ? (
          <div className="answers">
            {[...new Set(options)].map((value) => (
              <Button key={value} look="outline" onClick={() => answer({ value })}>
                {value}
              </Button>
            ))}
          </div>
        ) : (
          <div className="modal-actions">
            <Button look="outline" onClick={() => answer({ confirmed: false })}>
              No
            </Button>
            <Button look="primary" onClick={() => answer({ confirmed: true })}>
              Yes
            </Button>
          </div>
        )}
      </div>
    </Modal>
  );
}
