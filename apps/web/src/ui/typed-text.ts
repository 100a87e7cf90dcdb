// Knows whether closing a dialog would lose what has been typed in it.
import { type DOMAttributes, useEffect, useState } from "react";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** A field whose text outlasts its dialog says so with `data-kept`. A combobox only looks for something. */
const FIELDS = ":is(textarea, input):not([type=checkbox], [type=radio], [role=combobox], [data-kept])";
/** A submit button is left out, since its form may yet refuse a field. */
const MAIN_BUTTON = ".button-primary:not([type=submit], [aria-disabled], .modal-question *)";

export interface TypedText {
  isAtRisk(): boolean;
  /** Puts the focus back in the field that last had it. */
  resume(): void;
  /** For the element around the fields. */
  listeners: DOMAttributes<HTMLElement>;
}

export function useTypedText(): TypedText {
  const [typed] = useState((): TypedText => {
    const untouched = new Map<Field, string>();
    let last: Field | undefined;
    let submitted: HTMLElement | undefined;
    return {
      // What has been submitted has done its job, unless it was refused.
      isAtRisk: () =>
        (!submitted || submitted.querySelector("[role=alert]") !== null) &&
        [...untouched].some(([field, before]) => field.isConnected && ![before, ""].includes(field.value)),
      resume: () => last?.focus(),
      listeners: {
        onFocusCapture: ({ target }) => {
          if (!target.matches(FIELDS)) return;
          last = target as Field;
          if (!untouched.has(last)) untouched.set(last, last.value);
        },
        onInputCapture: () => {
          submitted = undefined;
        },
        onClickCapture: ({ target, currentTarget }) => {
          if (target instanceof Element && target.closest(MAIN_BUTTON)) submitted = currentTarget;
        },
        onSubmitCapture: ({ currentTarget }) => {
          submitted = currentTarget;
        },
      },
    };
  });
  useEffect(() => {
    const askFirst = (event: Event): unknown => typed.isAtRisk() && event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [typed]);
  return typed;
}
