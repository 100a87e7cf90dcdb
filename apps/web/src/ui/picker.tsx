import { Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import { type Groups, useOptions } from "./options.tsx";
import { Modal } from "./overlay.tsx";

interface PickerProps {
  title: string;
  placeholder: string;
  query: string;
  onQuery(query: string): void;
  groups: Groups;
  /** Under the list: why it is empty, or what is still to come. */
  status?: ReactNode;
  /** Whether the choices for this query have yet to come. Enter then waits for them. */
  isBehind?: boolean;
  onClose(): void;
}

/** A dialog in which one types, and chooses from what fits. */
export function Picker({
  title,
  placeholder,
  query,
  onQuery,
  groups,
  status,
  isBehind = false,
  onClose,
}: PickerProps): ReactNode {
  const { list, active, inputProps, move } = useOptions(title, groups, query);
  const [enteredOn, setEnteredOn] = useState<string>();
  useEffect(() => {
    if (enteredOn === undefined || (isBehind && enteredOn === query)) return;
    setEnteredOn(undefined);
    if (enteredOn === query) active?.choose();
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Enter" && isBehind) setEnteredOn(query);
    else if (event.key === "Enter") active?.choose();
    else if (!move(event)) return;
    event.preventDefault();
  };
  return (
    <Modal title={title} shape="picker" onClose={onClose}>
      <div className="picker-input">
        <Search />
        <input
          role="combobox"
          aria-label={title}
          aria-expanded={active !== undefined}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          placeholder={placeholder}
          value={query}
          onChange={({ target }) => onQuery(target.value)}
          onKeyDown={onKeyDown}
          {...inputProps}
        />
      </div>
      {list}
      <p className="picker-status" role="status">
        {status}
      </p>
    </Modal>
  );
}
