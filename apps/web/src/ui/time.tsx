import type { PointerEvent, ReactNode } from "react";
import { create } from "zustand";
import { ago } from "./words.ts";

const useNow = create(() => Date.now());
setInterval(() => useNow.setState(Date.now(), true), 30_000);

/** Nothing, for a time that is missing. */
export function Ago({ time }: { time: number | string }): ReactNode {
  const date = new Date(time);
  const text = useNow((now) => date.getTime() > 0 && ago(date, now));
  const showInFull = ({ currentTarget }: PointerEvent<HTMLElement>): void => {
    currentTarget.title = date.toLocaleString();
  };
  return (
    text && (
      <time dateTime={date.toISOString()} onPointerEnter={showInFull}>
        {text}
      </time>
    )
  );
}
