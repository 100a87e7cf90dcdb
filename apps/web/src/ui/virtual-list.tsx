import type { ReactNode, Ref } from "react";
import {
  type CustomContainerComponentProps,
  Virtualizer,
  type VirtualizerHandle,
  type VirtualizerProps,
} from "virtua";

/** virtua turns off pointer events while a list scrolls. A list here also scrolls by itself, and must still take clicks. */
const clickable =
  (Element: "div" | "ol" | "ul") =>
  ({ style, ...props }: CustomContainerComponentProps): ReactNode => (
    <Element {...props} style={{ ...style, pointerEvents: undefined }} />
  );

const CONTAINERS = { div: clickable("div"), ol: clickable("ol"), ul: clickable("ul") };

interface VirtualListProps<Item> extends VirtualizerProps<Item> {
  as?: keyof typeof CONTAINERS;
  ref?: Ref<VirtualizerHandle>;
}

/** A list that draws only the rows near the screen. */
export function VirtualList<Item>({ as = "div", ...props }: VirtualListProps<Item>): ReactNode {
  return <Virtualizer {...props} as={CONTAINERS[as]} />;
}
