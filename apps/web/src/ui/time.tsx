import type { ReactNode } from "react";
import { create } from "zustand";
import { ago } from "./words.ts";

const useNow = create(() => Date.now());
setInterval(() => useNow.setState(Date.now(), true), 30_000);

const inFull = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Nothing, for a time that is missing. */
export function Ago({ time }: { time: number | string }): ReactNode {
  const date = new Date(time);
  const text = useNow((now) => date.getTime() > 0 && ago(date.getTime(), now));
  return (
    text && (
      <time dateTime={date.toISOString()} title={inFull.format(date)}>
        {text}
      </time>
    )
  );
}
