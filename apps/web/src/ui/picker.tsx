import { Search } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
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
  onClose,
}: PickerProps): ReactNode {
  const { list, active, inputProps, move } = useOptions(title, groups, query);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Enter") active?.choose();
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
