import { Trash2 } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { Button } from "../ui/button.tsx";
import { type Comment, changeComments, isWritten, whereIs } from "./comments.ts";

interface CommentBoxProps {
  sessionId: string;
  comment: Comment;
  /** Set where its lines are not on screen, so that it quotes them. */
  isApart?: boolean;
  /** Gives the focus back to the code. */
  onDone(): void;
}

/** What is typed is kept at once, so there is nothing to save. */
export function CommentBox({ sessionId, comment, isApart, onDone }: CommentBoxProps): ReactNode {
  const { id, text, quote } = comment;
  const input = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    // A row that has only now been drawn is hidden until it is measured.
    const frame = requestAnimationFrame(() => input.current?.value === "" && input.current.focus());
    return () => cancelAnimationFrame(frame);
  }, []);
  const remove = (): void => changeComments(sessionId, (all) => all.filter((each) => each.id !== id));
  const onKeyDown = (event: KeyboardEvent): void => {
    const isDone = event.key === "Escape" || (event.key === "Enter" && (event.ctrlKey || event.metaKey));
    if (!isDone || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onDone();
    if (!isWritten(comment)) remove();
  };
  const name = `comment on ${whereIs(comment)}`;
  return (
    <div className="line-comment">
      <label>
        <small>Your {name}</small>
        <textarea
          ref={input}
          rows={1}
          placeholder="What should the agent do here?"
          value={text}
          onKeyDown={onKeyDown}
          onChange={({ target }) =>
            changeComments(sessionId, (all) =>
              all.map((each) => (each.id === id ? { ...each, text: target.value } : each)),
            )
          }
        />
      </label>
      <Button
        icon={Trash2}
        label={`Delete the ${name}`}
        onClick={() => {
          onDone();
          remove();
        }}
      />
      {isApart && <pre className="code">{quote}</pre>}
    </div>
  );
}
