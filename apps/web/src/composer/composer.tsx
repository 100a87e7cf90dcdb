import "./composer.css";
import { ArrowUp, AtSign, FoldVertical, Square, SquareTerminal } from "lucide-react";
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { cancelRedo, mayDiscardRewrite } from "../actions/branches.ts";
import { isWorthNaming, useAgents } from "../data/agents.ts";
import { isBlank, updateDraft, useDraft } from "../data/drafts.ts";
import { useEdit, useShownDraft } from "../data/edit.ts";
import { activityOf, isOnCursor, useTranscript } from "../data/transcript.ts";
import { takeDrops } from "../interop/drops.ts";
import { Button } from "../ui/button.tsx";
import { isTouchScreen } from "../ui/media.ts";
import { attempt } from "../ui/toasts.tsx";
import { AgentPicker, PermissionsPicker } from "./agent-controls.tsx";
import { AttachButton, Attachments, attachFiles } from "./attachments.tsx";
import { ComposerNotices } from "./composer-notices.tsx";
import { ModelControls } from "./model-controls.tsx";
import { compact, isShellCommand, type Queueing, runShell, sendPrompt, stop, useIsSending } from "./send.ts";
import { useSettings } from "./settings.ts";
import { useStandingFailure } from "./standing-failure.ts";
import { useSuggestions } from "./suggestions.tsx";
import { ToolsPicker } from "./tools-picker.tsx";
import { useUnsentPrompts } from "./unsent.ts";

export function Composer(): ReactNode {
  const transcript = useTranscript();
  const { id } = transcript.info;
  const edit = useEdit();
  const { redo, draftKey } = useShownDraft();
  const draft = useDraft(draftKey, (all) => all);
  const { text } = draft;

  const input = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState<number>();
  const isSending = useIsSending(id);

  useUnsentPrompts(transcript);
  useEffect(() => takeDrops((files) => attachFiles(draftKey, files)), [draftKey]);
  const settings = useSettings(transcript, draft);
  const { agent } = settings;
  const [failure, setFailure] = useStandingFailure(settings);
  // The server gives all but a prompt and a shell command to the agent that the branch is with.
  const { driver, imported } = transcript.lastTurn;
  const isDriversBranch = isWorthNaming(useAgents(), [driver]) && !imported;
  const activity = activityOf(transcript);
  const isShell = !redo && isShellCommand(text);
  const joinsTurn = activity === "turn" && isOnCursor(transcript) && !redo && !isShell;
  const hasContent = isShell ? /[^!\s]/.test(text) : !isBlank(draft);
  const isFree = isSending ? !isShell : activity === "idle" || joinsTurn;
  const canSend = hasContent && transcript.hasFolder && isFree && !(edit && edit.isHere === undefined);

  const placeCaret = (at: number): void => {
    flushSync(() => setCaret(at));
    input.current?.focus();
    input.current?.setSelectionRange(at, at);
  };
  const suggestions = useSuggestions({
    sessionId: id,
    draftKey,
    text,
    caret,
    placeCaret,
    hasCommands: !agent?.isDriver && !isDriversBranch,
  });

  // An edit that begins or ends brings the focus here, as does opening the session, unless that was to show a message.
  const leavesFocus = useRef(transcript.entryRow !== undefined);
  useEffect(() => {
    if (leavesFocus.current) {
      leavesFocus.current = false;
      return;
    }
    // Not from someone who is going through the sidebar or the branches, and not to raise a phone's keyboard unasked.
    if (!redo && (isTouchScreen() || document.activeElement?.matches(":is(nav, .split) :focus-visible")))
      return;
    input.current?.focus();
    input.current?.setSelectionRange(input.current.value.length, input.current.value.length);
  }, [redo]);

  const report = (work: Promise<void>): Promise<void> => {
    setFailure();
    return work.catch(setFailure);
  };
  const send = (queueing: Queueing): void => {
    if (!canSend) return;
    input.current?.focus();
    void report(
      isShell ? runShell(transcript, agent?.name) : sendPrompt(transcript, draftKey, settings, queueing),
    );
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    const sends = event.key === "Enter" && !event.shiftKey && !isTouchScreen();
    if (suggestions.takeKey(event)) event.preventDefault();
    else if (sends) {
      event.preventDefault();
      send(event.altKey ? "followUp" : "steer");
    } else if (event.key === "Escape" && redo) {
      // Otherwise the same key would go on to close the question.
      event.stopPropagation();
      void attempt(async () => (await mayDiscardRewrite(id)) && cancelRedo(id));
    } else if (event.key === "Escape" && activity !== "idle") void attempt(() => stop(transcript));
  };
  const takePasted = (event: ClipboardEvent): void => {
    const data = event.clipboardData;
    // Office programs put a picture of the text beside the text.
    if (data.files.length === 0 || data.types.includes("text/rtf")) return;
    event.preventDefault();
    void attempt(() => attachFiles(draftKey, data.files));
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
        settings={settings}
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
            isSending
              ? "Sending…"
              : joinsTurn
                ? "Steer the agent, or queue a follow-up"
                : "Ask the agent. @ for a file, ! for the shell"
          }
          value={text}
          onChange={({ target }) => {
            updateDraft(draftKey, { text: target.value });
            setCaret(target.selectionStart);
          }}
          onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
          onBlur={() => setCaret(undefined)}
          onKeyDown={onKeyDown}
          onPaste={takePasted}
          {...suggestions.inputProps}
        />
        <div className="composer-tools">
          <Button icon={AtSign} label="Pick a file" disabled={!transcript.hasFolder} onClick={mentionFile} />
          <AttachButton draftKey={draftKey} />
          <AgentPicker draftKey={draftKey} {...settings} />
          {transcript.hasFolder && <ModelControls draftKey={draftKey} {...settings} />}
          <ToolsPicker {...settings} />
          <PermissionsPicker {...settings} />
          {!agent?.isDriver && (
            <Button
              icon={FoldVertical}
              label={
                typeof used === "number" ? `Compact: ${Math.round(used)}% of the context is used` : "Compact"
              }
              {...(isDriversBranch && { title: "pi can compact this branch once it has run a turn on it" })}
              disabled={
                activity !== "idle" || transcript.rowCount === 0 || !transcript.hasFolder || isDriversBranch
              }
              onClick={() => report(compact(transcript))}
            >
              {typeof used === "number" && <span className="wide-only">{Math.round(used)}%</span>}
            </Button>
          )}
          <span className="composer-send">
            {activity !== "idle" && (
              <Button
                look="outline"
                icon={Square}
                title="Escape"
                onClick={() => attempt(() => stop(transcript))}
              >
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
              disabled={!canSend && !isSending}
              title={joinsTurn ? "After the tool calls in progress (Enter)" : "Enter"}
              onClick={() => send("steer")}
            >
              {isShell ? "Run" : joinsTurn ? "Steer" : <span className="wide-only">Send</span>}
            </Button>
          </span>
        </div>
      </div>
    </section>
  );
}
