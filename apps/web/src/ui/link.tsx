import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { go, hrefOf, type Place } from "../data/place.ts";

export function Link({ to, ...props }: { to: Place } & ComponentProps<"a">): ReactNode {
  const onClick = (event: MouseEvent): void => {
    // With a modifier, the browser opens another tab.
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  };
  return <a {...props} href={hrefOf(to)} onClick={onClick} />;
}
