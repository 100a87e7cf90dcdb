import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { type Answers, ask, Modal } from "./overlay.tsx";
import { Failure } from "./problems.tsx";

interface Question {
  title: string;
  label: string;
  submit: string;
  initial?: string;
  placeholder?: string;
  multiline?: boolean;
  /** Says what is wrong with an answer, if anything. The dialog then stays open. */
  faultIn?(answer: string): string | undefined;
}

export function askText(question: Question): Promise<string | undefined> {
  return ask<string>((answers) => <TextDialog {...question} {...answers} />);
}

export function TextDialog({
  title,
  label,
  submit,
  initial = "",
  placeholder,
  multiline,
  faultIn,
  done,
}: Question & Answers<string>): ReactNode {
  const [value, setValue] = useState(initial);
  const [fault, setFault] = useState<string>();
  return (
    <Modal title={title} onClose={done}>
      <form
        className="modal-body"
        onSubmit={(event) => {
          event.preventDefault();
          const found = faultIn?.(value);
          setFault(found);
          if (found === undefined) done(value);
        }}
      >
        <label className="field" htmlFor="answer">
          {label}
          {multiline ? (
            <textarea id="answer" rows={8} value={value} onChange={({ target }) => setValue(target.value)} />
          ) : (
            <input
              id="answer"
              autoComplete="off"
              value={value}
              placeholder={placeholder}
              onChange={({ target }) => setValue(target.value)}
              onFocus={({ target }) => target.select()}
            />
          )}
        </label>
        <Failure error={fault} />
        <div className="modal-actions">
          <Button look="outline" onClick={() => done()}>
            Cancel
          </Button>
          <Button look="primary" type="submit">
            {submit}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
