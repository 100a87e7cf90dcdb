import { Menu as Base } from "@base-ui/react/menu";
import { Check, type LucideIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useId } from "react";
import { attempt } from "./toasts.tsx";

export interface Command {
  name: string;
  hint?: string;
  icon?: LucideIcon;
  /** For one of a set of choices: whether it is the chosen one. */
  checked?: boolean;
  run(): unknown;
}

interface MenuProps {
  trigger: ReactElement;
  commands: readonly Command[];
  align?: "start" | "end";
}

export function Menu({ trigger, commands, align = "start" }: MenuProps): ReactNode {
  return (
    <Base.Root modal={false}>
      <Base.Trigger render={trigger} />
      <Base.Portal>
        <Base.Positioner className="floating" align={align} sideOffset={4} collisionPadding={8}>
          <Base.Popup className="popup menu">
            {commands.map((command) => (
              <Item key={command.name} {...command} />
            ))}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}

function Item({ name, hint, icon: Icon, checked, run }: Command): ReactNode {
  const hintId = useId();
  const choice = checked !== undefined && { role: "menuitemradio", "aria-checked": checked };
  return (
    <Base.Item
      className="option"
      aria-label={name}
      aria-describedby={hint && hintId}
      onClick={() => attempt(run)}
      {...choice}
    >
      {Icon && <Icon />}
      <span className="option-text">
        {name}
        {hint && <small id={hintId}>{hint}</small>}
      </span>
      {checked && <Check />}
    </Base.Item>
  );
}
