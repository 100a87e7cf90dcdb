import { Check, type LucideIcon } from "lucide-react";
import type { ComponentProps, KeyboardEvent, ReactNode } from "react";
import { Button } from "./button.tsx";
import type { Question } from "./confirm.tsx";
import { usePopupTrigger } from "./popup-trigger.ts";
import { attempt } from "./toasts.tsx";
import { useKit } from "./use-kit.ts";

export interface Command {
  name: string;
  hint?: string;
  icon?: LucideIcon;
  /** For one of a set of choices: whether it is the chosen one. */
  checked?: boolean;
  /** Whether it changes something with no dialog first. The palette keeps these from a search for other things. */
  actsAtOnce?: boolean;
  /** What the palette asks before it runs it. */
  question?: Question;
  run(): unknown;
}

interface MenuProps {
  commands: readonly Command[];
  align?: "start" | "end";
}

export function MenuButton({
  commands,
  align = "start",
  ...props
}: MenuProps & ComponentProps<typeof Button>): ReactNode {
  const trigger = usePopupTrigger("menu");
  return (
    <>
      <Button {...props} {...trigger.triggerProps} />
      {trigger.isOpen && <OpenMenu commands={commands} align={align} label={props.label} {...trigger} />}
    </>
  );
}

function OpenMenu({
  commands,
  align,
  label,
  button,
  close,
}: MenuProps & ReturnType<typeof usePopupTrigger> & { label?: string }): ReactNode {
  const Menu = useKit()?.Menu;
  if (!Menu) return null;
  const leaveOnTab = (event: KeyboardEvent): void => {
    if (event.key !== "Tab") return;
    event.preventDefault();
    close(false, { reason: "escape-key", event: event.nativeEvent });
  };
  return (
    <Menu.Root open modal={false} onOpenChange={close}>
      <Menu.Portal role="region" aria-label="Menu">
        <Menu.Positioner
          anchor={button}
          className="floating"
          align={align}
          sideOffset={4}
          collisionPadding={8}
        >
          <Menu.Popup className="popup menu" aria-label={label} finalFocus={button} onKeyDown={leaveOnTab}>
            {commands.map(({ name, hint, icon: Icon, checked, run }) => (
              <Menu.Item
                key={name}
                className="option"
                onClick={() => attempt(run)}
                {...(checked !== undefined && { role: "menuitemradio", "aria-checked": checked })}
              >
                {Icon && <Icon />}
                <span className="option-text">
                  {name}
                  {hint && <small>{hint}</small>}
                </span>
                {checked && <Check />}
              </Menu.Item>
            ))}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}
