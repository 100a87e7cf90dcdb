import { GitFork, Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { fork, useIsForking } from "../actions/forks.ts";
import { Conversation } from "../conversation/conversation.tsx";
import { refine, usePlace } from "../data/place.ts";
import { useRow, useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { MenuButton } from "../ui/menu.tsx";

const MESSAGE_MS = 1200;
const SPEEDS = [0.5, 1, 2, 4, 8];
/** Browsers limit how often a page may change its URL. */
const URL_DELAY_MS = 200;

/** Where each branch's replay was left, so that it goes on from there after a look at another page. */
const leftAt = new Map<string, { playhead: number; speed: number }>();

/** Plays a static clone back, one message at a time. It runs nothing. */
export function Replay(): ReactNode {
  const transcript = useTranscript();
  const { info, branch, visit, rowCount, entryRow, promptRows } = transcript;
  const name = `${info.id} ${branch}`;
  const left = leftAt.get(name) ?? { playhead: rowCount, speed: 1 };
  const [playhead, setPlayhead] = useState(entryRow === undefined ? left.playhead : entryRow + 1);
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(left.speed);
  const { row } = useRow(playhead - 1);
  const isForking = useIsForking("playhead");
  if (isPlaying && playhead >= rowCount) setPlaying(false);

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => setPlayhead(playhead + 1), MESSAGE_MS / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, playhead, speed]);

  useEffect(() => {
    // The last visit's transcript stands in while the next one loads.
    if (visit === usePlace.getState().visit) leftAt.set(name, { playhead, speed });
  }, [name, visit, playhead, speed]);

  const entry = playhead < rowCount ? row?.id : undefined;
  useEffect(() => {
    const timer = setTimeout(() => refine({ entry }), URL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [entry]);

  const play = (): void => {
    if (playhead >= rowCount) setPlayhead(1);
    setPlaying(!isPlaying);
  };
  const turnStarts = promptRows.map((index) => index + 1);
  const position = `Turn ${turnStarts.findLastIndex((start) => start <= playhead) + 1}, message ${playhead} of ${rowCount}`;
  return (
    <>
      <Conversation playhead={playhead} />
      <section className="column composer" aria-label="Replay">
        <div className="composer-box replay">
          <input
            type="range"
            aria-label="Playhead"
            aria-valuetext={position}
            min={Math.min(1, rowCount)}
            max={rowCount}
            value={playhead}
            onChange={({ target }) => setPlayhead(target.valueAsNumber)}
          />
          <div className="composer-tools">
            <Button
              icon={SkipBack}
              label="Previous turn"
              onClick={() =>
                setPlayhead(turnStarts.findLast((start) => start < playhead) ?? Math.min(1, rowCount))
              }
            />
            <Button
              look="outline"
              icon={isPlaying ? Pause : Play}
              label={isPlaying ? "Pause" : "Play"}
              disabled={rowCount < 2}
              onClick={play}
            />
            <Button
              icon={SkipForward}
              label="Next turn"
              onClick={() => setPlayhead(turnStarts.find((start) => start > playhead) ?? rowCount)}
            />
            <MenuButton
              label={`Speed: ${speed}×`}
              commands={SPEEDS.map((each) => ({
                name: `${each}×`,
                checked: each === speed,
                run: () => setSpeed(each),
              }))}
            >{`${speed}×`}</MenuButton>
            <span className="replay-position">{position}</span>
            <span className="composer-send">
              <Button
                look="primary"
                icon={GitFork}
                busy={isForking}
                disabled={!row}
                title="A static clone takes no prompts, but a fork of it does"
                onClick={() => {
                  setPlaying(false);
                  // Stopped on a prompt, the fork has it ready to send.
                  void fork(
                    transcript,
                    row?.kind === "prompt"
                      ? { entryId: row.id, position: "before" }
                      : { entryId: row?.lastId, position: "at" },
                    "playhead",
                  );
                }}
              >
                Fork at the playhead
              </Button>
            </span>
          </div>
        </div>
      </section>
    </>
  );
}
