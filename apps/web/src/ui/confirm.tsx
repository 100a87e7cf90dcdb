import { createRef } from "react";
import { Button } from "./button.tsx";
import { ask, Modal } from "./overlay.tsx";

export interface Question {
  title: string;
  text: string;
  /** The names of the two buttons. */
  yes: string;
  no: string;
}

/** Asks before something is lost. The focus starts on no, so that a stray Enter is harmless. */
export async function confirm({ title, text, yes, no }: Question): Promise<boolean> {
  const harmless = createRef<HTMLButtonElement>();
  const answer = await ask<true>(({ done }) => (
    <Modal title={title} onClose={done} initialFocus={harmless}>
      <div className="modal-body">
        <p className="plain">{text}</p>
        <div className="modal-actions">
          <Button look="outline" onClick={() => done(true)}>
            {yes}
          </Button>
          <Button ref={harmless} look="primary" onClick={() => done()}>
            {no}
          </Button>
        </div>
      </div>
    </Modal>
  ));
  return answer ?? false;
}
