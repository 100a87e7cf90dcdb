import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useLayoutEffect, useMemo, useRef } from "react";

const SCALES: [number, number] = [0.02, 2];
/** Smaller than this, the cards' words cannot be read. */
const READABLE = 0.6;
const MARGIN = 32;
/** What the legend covers, at the bottom. */
const LEGEND_PIXELS = 72;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface PanZoom {
  viewport: RefObject<HTMLDivElement | null>;
  canvas: RefObject<HTMLDivElement | null>;
  zoomBy(factor: number): void;
  panBy(x: number, y: number): void;
  /** Shows all of a box; or, if that would be too small to read and there is a `focus`, that. */
  fit(all: Box, focus?: Box): void;
  /** Pans to a box, unless it is in sight. */
  reveal(box: Box): void;
}

/** Moves the canvas by its style alone, so that dragging draws nothing again. */
export function usePanZoom(): PanZoom {
  const viewport = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLDivElement>(null);
  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent(SCALES)
        .clickDistance(4)
        .on("start end", ({ type }) => canvas.current?.toggleAttribute("data-moving", type === "start"))
        .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          if (!canvas.current) return;
          canvas.current.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
          canvas.current.toggleAttribute("data-far", k < READABLE / 2);
        }),
    [],
  );
  useLayoutEffect(() => {
    if (viewport.current) select(viewport.current).call(behaviour).on("dblclick.zoom", null);
  }, [behaviour]);

  return useMemo(() => {
    const centre = (element: HTMLDivElement, box: Box, scale: number): void => {
      const moved = zoomIdentity
        .translate(element.clientWidth / 2, element.clientHeight / 2)
        .scale(scale)
        .translate(-box.x - box.width / 2, -box.y - box.height / 2);
      behaviour.transform(select(element), moved);
    };
    const withViewport =
      <Rest extends unknown[]>(act: (element: HTMLDivElement, ...rest: Rest) => void) =>
      (...rest: Rest): void => {
        if (viewport.current) act(viewport.current, ...rest);
      };
    return {
      viewport,
      canvas,
      zoomBy: withViewport((element, factor: number) => behaviour.scaleBy(select(element), factor)),
      panBy: withViewport((element, x: number, y: number) => {
        const { k } = zoomTransform(element);
        behaviour.translateBy(select(element), x / k, y / k);
      }),
      fit: withViewport((element, all: Box, focus?: Box) => {
        const scale = Math.min(
          1,
          (element.clientWidth - 2 * MARGIN) / all.width,
          (element.clientHeight - 2 * MARGIN) / all.height,
        );
        if (!focus || scale >= READABLE) {
          centre(element, all, Math.max(scale, SCALES[0]));
          return;
        }
        // As near the focus as leaves no half of the screen empty.
        const within = (middle: number, length: number, screen: number): number => {
          const half = Math.min(length, (screen - 2 * MARGIN) / READABLE) / 2;
          return Math.max(half, Math.min(middle, length - half));
        };
        const x = within(focus.x + focus.width / 2, all.width, element.clientWidth);
        const y = within(focus.y + focus.height / 2, all.height, element.clientHeight);
        centre(element, { x, y, width: 0, height: 0 }, READABLE);
      }),
      reveal: withViewport((element, box: Box) => {
        const transform = zoomTransform(element);
        const [left, top] = transform.apply([box.x, box.y]);
        const [right, bottom] = transform.apply([box.x + box.width, box.y + box.height]);
        if (
          left < 0 ||
          top < 0 ||
          right > element.clientWidth ||
          bottom > element.clientHeight - LEGEND_PIXELS
        )
          centre(element, { ...box, height: box.height + LEGEND_PIXELS / transform.k }, transform.k);
      }),
    };
  }, [behaviour]);
}
