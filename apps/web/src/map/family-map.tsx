import "./map.css";
import type { FamilyMap as Family, Run, Step } from "@offshoot/client";
import { Maximize, Minus, Plus } from "lucide-react";
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
} from "react";
import { agentTitles, isWorthNaming, useAgents } from "../data/agents.ts";
import { useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { counted, spent } from "../ui/words.ts";
import { CARD, edgePath, layOut, type Placed } from "./layout.ts";
import { usePanZoom } from "./pan-zoom.ts";
import { RunCard } from "./run-card.tsx";
import { RunPreview } from "./run-preview.tsx";

const HUES = 6;
const ZOOM_STEP = 1.3;
const PAN_PIXELS = 120;

/** A run's key changes as the family grows; its session and first step do not. */
const nameOf = ({ sessionId, steps }: Run): string => `${sessionId} ${steps[0]?.id}`;

export function FamilyMap({ sessions, runs, usage }: Family): ReactNode {
  const { info, branch } = useTranscript();
  const { placed, width, height } = useMemo(() => layOut(runs), [runs]);
  const members = useMemo(
    () => new Map(sessions.map((session, index) => [session.id, { session, hue: index % HUES }])),
    [sessions],
  );
  const agents = useAgents();
  const namesAgents = isWorthNaming(
    agents,
    runs.flatMap(({ steps }) => steps.map(({ driver }) => driver)),
  );
  const agentsOf = (steps: readonly Step[]): string =>
    agentTitles(
      agents,
      steps.flatMap(({ kind, driver }) => (namesAgents && kind === "prompt" ? [driver] : [])),
    );
  const { viewport, canvas, zoomBy, panBy, fit, reveal } = usePanZoom();
  const [selectedName, select] = useState<string>();
  const selected = placed.find(({ run }) => nameOf(run) === selectedName);

  const own = placed.filter(({ run }) => run.sessionId === info.id);
  const here = own.find(({ run }) => run.steps.some(({ lastId }) => lastId === branch)) ?? own[0];
  const whole = { x: 0, y: 0, width, height };
  const boxOf = ({ x, y }: Placed): typeof whole => ({ x, y, ...CARD });

  const start = useEffectEvent((): void => fit(whole, here && boxOf(here)));
  useLayoutEffect(() => {
    start();
  }, []);
  // The preview takes room from the map, and may have covered the card.
  const revealSelected = useEffectEvent((): void => selected && reveal(boxOf(selected)));
  useEffect(() => {
    if (selectedName) revealSelected();
  }, [selectedName]);

  const closePreview = (): void => {
    canvas.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus({ preventScroll: true });
    select(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const keys: Record<string, () => void> = {
      ArrowLeft: () => panBy(PAN_PIXELS, 0),
      ArrowRight: () => panBy(-PAN_PIXELS, 0),
      ArrowUp: () => panBy(0, PAN_PIXELS),
      ArrowDown: () => panBy(0, -PAN_PIXELS),
      "+": () => zoomBy(ZOOM_STEP),
      "=": () => zoomBy(ZOOM_STEP),
      "-": () => zoomBy(1 / ZOOM_STEP),
      0: () => fit(whole),
    };
    if (!event.ctrlKey && !event.metaKey && !event.altKey) keys[event.key]?.();
  };

  const goOn = new Set(placed.flatMap(({ run, parent }) => (run.opensSession ? [] : parent)));
  const branchCount = placed.length - goOn.size;
  const selectedMember = selected && members.get(selected.run.sessionId);
  return (
    <div className="map">
      <section className="map-stage" aria-label="Family map" onKeyDown={onKeyDown}>
        <div ref={viewport} className="map-viewport">
          <div ref={canvas} className="map-canvas">
            <svg width={width} height={height} aria-hidden="true">
              {placed
                .toReversed()
                .map(
                  (card) =>
                    card.parent && (
                      <path
                        key={card.run.key}
                        d={edgePath(card.parent, card)}
                        data-hue={members.get(card.run.sessionId)?.hue}
                        data-fork={card.run.opensSession || undefined}
                      />
                    ),
                )}
            </svg>
            {placed.map((card) => {
              const member = members.get(card.run.sessionId);
              return (
                member && (
                  <RunCard
                    key={nameOf(card.run)}
                    {...card}
                    {...member}
                    agents={agentsOf(card.run.steps)}
                    isHere={card === here}
                    isSelected={card === selected}
                    onSelect={() => select(nameOf(card.run))}
                    onKeyboardFocus={() => reveal(boxOf(card))}
                  />
                )
              );
            })}
          </div>
        </div>
        <div className="popup map-legend">
          <span className="facts">
            <span>{counted(sessions.length, "session")}</span>
            <span>{counted(branchCount, "branch", "branches")}</span>
            {(usage.cost > 0 || usage.costUnknown) && (
              <span>
                {spent(usage)}
                {usage.cost > 0 && " in all"}
              </span>
            )}
          </span>
          <span className="wide-only map-key">branch</span>
          <span className="wide-only map-key" data-fork>
            fork
          </span>
          <Button icon={Minus} label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
          <Button icon={Plus} label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
          <Button icon={Maximize} label="Show it all" onClick={() => fit(whole)} />
        </div>
      </section>
      {selectedMember && (
        <RunPreview
          key={selectedName}
          run={selected.run}
          {...selectedMember}
          agentsOf={agentsOf}
          onClose={closePreview}
        />
      )}
    </div>
  );
}
