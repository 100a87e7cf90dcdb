import { Check, type LucideIcon } from "lucide-react";
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useState } from "react";

export interface Choice {
  key: string;
  name: ReactNode;
  hint?: ReactNode;
  icon?: LucideIcon;
  checked?: boolean;
  choose(): void;
}

/** By heading, already filtered. An empty heading is not shown. */
export type Groups = Record<string, readonly Choice[]>;

interface Options {
  /** Null when there are no choices. */
  list: ReactNode;
  active: Choice | undefined;
  inputProps: Pick<ComponentProps<"input">, "aria-controls" | "aria-activedescendant">;
  /** Takes the up and down arrows. Returns whether it did. */
  move(event: KeyboardEvent): boolean;
}

/** A list that is worked from a text field, which keeps the focus. The first choice is active until the user moves. */
export function useOptions(label: string, groups: Groups, query: string): Options {
  const id = useId();
  const [moved, setMoved] = useState({ query, key: "" });
  const choices = Object.values(groups).flat();
  const index = Math.max(0, moved.query === query ? choices.findIndex(({ key }) => key === moved.key) : 0);
  const active = choices[index];
  const activeId = `${id}-${index}`;
  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  const move = ({ key }: KeyboardEvent): boolean => {
    const next =
      key === "ArrowDown"
        ? choices[(index + 1) % choices.length]
        : key === "ArrowUp" && choices.at(index - 1);
    if (next) setMoved({ query, key: next.key });
    return Boolean(next);
  };

  const option = (choice: Choice): ReactNode => {
    const { key, name, hint, icon: Icon, checked, choose } = choice;
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the text field takes the keys
      <div
        key={key}
        id={`${id}-${choices.indexOf(choice)}`}
        className="option"
        role="option"
        aria-selected={choice === active}
        tabIndex={-1}
        onPointerMove={() => choice !== active && setMoved({ query, key })}
        onMouseDown={(event) => event.preventDefault()}
        onClick={choose}
      >
        {Icon && <Icon />}
        <span className="option-text">
          <span>{name}</span>
          {hint && <small>{hint}</small>}
        </span>
        {checked && <Check role="img" aria-label="In use" />}
      </div>
    );
  };
  if (!active) return { list: null, active, inputProps: {}, move };
  const list = (
    <div id={id} className="options" role="listbox" aria-label={label}>
      {Object.entries(groups).map(
        ([heading, inGroup]) =>
          inGroup.length > 0 && (
            <fieldset key={heading}>
              {heading && <legend>{heading}</legend>}
              {inGroup.map(option)}
            </fieldset>
          ),
      )}
    </div>
  );
  return { list, active, inputProps: { "aria-controls": id, "aria-activedescendant": activeId }, move };
}
