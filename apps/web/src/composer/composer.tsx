import "./composer.css";
import { ArrowUp, AtSign, FoldVertical, Square, SquareTerminal } from "lucide-react";
import {
  type ClipboardEvent,
  type DragEvent,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { cancelRedo } from "../actions/branches.ts";
import { redoKey, updateDraft, useDraft } from "../data/drafts.ts";
import { activityOf, isOnCursor, useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { isTouchScreen } from "../ui/media.ts";
import { attempt } from "../ui/toasts.tsx";
import { AttachButton, Attachments, attachImages } from "./attachments.tsx";
import { ComposerNotices } from "./composer-notices.tsx";
import { ModelControls } from "./model-controls.tsx";
import { settingsFor, useModels } from "./models.ts";
import { compact, isShellCommand, type Queueing, runShell, sendPrompt, stop } from "./send.ts";
import { useSuggestions } from "./suggestions.tsx";
import { useUnsentPrompts } from "./unsent.ts";

export function Composer(): ReactNode {
  const transcript = useTranscript();
  const { id, cwd } = transcript.info;
  const redo = useDraft(redoKey(id), (draft) => draft.redo ?? draft.wentBack);
  const draftKey = redo ? redoKey(id) : id;
  const draft = useDraft(draftKey, (all) => all);
  const { text } = draft;

  const input = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState<number>();
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<unknown>();

  useUnsentPrompts(transcript);
  const models = useModels(cwd, transcript.hasFolder && (text !== "" || !transcript.model)).data;
  const settings = settingsFor(transcript, draft, models);
  const activity = activityOf(transcript);
  const isShell = !redo && isShellCommand(text);
  const joinsTurn = activity === "turn" && isOnCursor(transcript) && !redo && !isShell;
  const hasContent = isShell ? /[^!\s]/.test(text) : text.trim() !== "" || draft.images.length > 0;
  const canSend = hasContent && transcript.hasFolder && (activity === "idle" || joinsTurn);

  const placeCaret = (at: number): void => {
    flushSync(() => setCaret(at));
    input.current?.focus();
    input.current?.setSelectionRange(at, at);
  };
  const suggestions = useSuggestions({ sessionId: id, draftKey, text, caret, placeCaret });

  // An edit that begins or ends brings the focus here.
  useEffect(() => {
    // Not from someone who is going through the sidebar, and not to raise a phone's keyboard unasked.
    if (!redo && (isTouchScreen() || document.activeElement?.matches("nav :focus-visible"))) return;
    input.current?.focus();
    input.current?.setSelectionRange(input.current.value.length, input.current.value.length);
  }, [redo]);

  const report = (work: Promise<void>): Promise<void> => {
    setFailure(undefined);
    return work.catch(setFailure);
  };
  const send = (queueing: Queueing): void => {
    if (!canSend || isSending) return;
    input.current?.focus();
    if (isShell) return void report(runShell(transcript));
    setSending(true);
    void report(sendPrompt(transcript, draftKey, settings, joinsTurn ? queueing : undefined)).finally(() =>
      setSending(false),
    );
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    const sends = event.key === "Enter" && !event.shiftKey && !isTouchScreen();
    if (suggestions.takeKey(event)) event.preventDefault();
    else if (sends) {
      event.preventDefault();
      send(event.altKey ? "followUp" : "steer");
    } else if (event.key === "Escape" && redo) void attempt(() => cancelRedo(id));
    else if (event.key === "Escape" && activity !== "idle") void attempt(() => stop(id));
  };
  const takeFiles = (event: ClipboardEvent | DragEvent, data: DataTransfer): void => {
    // Office programs put a picture of the text beside the text.
    if (data.files.length === 0 || data.types.includes("text/rtf")) return;
    event.preventDefault();
    void attempt(() => attachImages(draftKey, data.files));
  };
  const mentionFile = (): void => {
    const mention = `${text}${/\S$/.test(text) ? " " : ""}@`;
    updateDraft(draftKey, { text: mention });
    placeCaret(mention.length);
  };

  const used = transcript.live?.contextUsage?.percent;
  return (
    <section className="column composer" aria-label="Composer">
      <ComposerNotices
        draftKey={draftKey}
        draft={draft}
        failure={failure}
        isSending={isSending}
        hasNoModel={models?.modelList.length === 0}
      />
      <div className="composer-box" data-shell={isShell || undefined}>
        {suggestions.list}
        <Attachments draftKey={draftKey} draft={draft} />
        <textarea
          ref={input}
          aria-label="Message"
          aria-autocomplete="list"
          rows={1}
          placeholder={
            joinsTurn
              ? "Steer the agent, or queue a follow-up"
              : "Ask the agent. @ for a file, ! for the shell"
          }
          value={text}
          readOnly={isSending}
          onChange={({ target }) => {
            updateDraft(draftKey, { text: target.value });
            setCaret(target.selectionStart);
          }}
          onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
          onBlur={() => setCaret(undefined)}
          onKeyDown={onKeyDown}
          onPaste={(event) => takeFiles(event, event.clipboardData)}
          onDrop={(event) => takeFiles(event, event.dataTransfer)}
          {...suggestions.inputProps}
        />
        <div className="composer-tools">
          <Button icon={AtSign} label="Pick a file" disabled={!transcript.hasFolder} onClick={mentionFile} />
          <AttachButton draftKey={draftKey} />
          {transcript.hasFolder && <ModelControls draftKey={draftKey} {...settings} />}
          <Button
            icon={FoldVertical}
            label={
              typeof used === "number" ? `Compact (${Math.round(used)}% of the context is used)` : "Compact"
            }
            disabled={activity !== "idle" || transcript.rowCount === 0 || !transcript.hasFolder}
            onClick={() => report(compact(transcript))}
          >
            {typeof used === "number" && <span className="wide-only">{Math.round(used)}%</span>}
          </Button>
          <span className="composer-send">
            {activity !== "idle" && (
              <Button look="outline" icon={Square} title="Escape" onClick={() => attempt(() => stop(id))}>
                Stop
              </Button>
            )}
            {joinsTurn && (
              <Button
                look="outline"
                disabled={!canSend}
                title="When the turn has ended (Alt+Enter)"
                onClick={() => send("followUp")}
              >
                Follow up
              </Button>
            )}
            <Button
              look="primary"
              icon={isShell ? SquareTerminal : ArrowUp}
              busy={isSending}
              disabled={!canSend}
              title={joinsTurn ? "After the tool calls in progress (Enter)" : "Enter"}
              onClick={() => send("steer")}
            >
              {isShell ? "Run" : joinsTurn ? "Steer" : "Send"}
            </Button>
          </span>
        </div>
      </div>
    </section>
  );
}
