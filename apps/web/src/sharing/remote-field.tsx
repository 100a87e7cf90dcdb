import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { server } from "../data/api.ts";
import { Field } from "../ui/field.tsx";

interface RemoteFieldProps {
  cwd: string;
  initial?: string;
  /** Undefined stands for the project's usual one. */
  onChange(remote: string | undefined): void;
}

/** A remote's name or a URL. So that a half-typed URL is never contacted, it counts only at Enter or when the field is left. */
export function RemoteField({ cwd, initial, onChange }: RemoteFieldProps): ReactNode {
  const { data } = useQuery({
    queryKey: ["remotes", cwd],
    queryFn: () => server.list_remotes({ cwd }),
    gcTime: 0,
  });
  const listId = useId();
  const choose = ({ value }: HTMLInputElement): void =>
    onChange(value.trim() === data?.usual ? undefined : value.trim() || undefined);
  return (
    <>
      <Field
        label="Git remote, or the URL of a private one"
        list={listId}
        defaultValue={initial}
        placeholder={data?.usual}
        onChange={({ target }) => data?.remotes.includes(target.value) && choose(target)}
        onBlur={({ target }) => choose(target)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && choose(currentTarget)}
      />
      <datalist id={listId}>
        {data?.remotes.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
