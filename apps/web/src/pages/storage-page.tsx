import type { Garbage } from "@offshoot/rpc/client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Camera, FolderGit2, type LucideIcon, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { store } from "../data/api.ts";
import { refresh } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { CannotShow } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { attempt, notify } from "../ui/toasts.tsx";
import { baseName, counted, size } from "../ui/words.ts";
import { PageHeader } from "./page-header.tsx";

const CHOICES = {
  trash: "Delete the trashed sessions for good",
  worktrees:
    "Remove worktrees that sessions use. Those sessions can still be read, and forked into a new one.",
  force: "Remove worktrees with work that exists nowhere else",
};
const WHY_KEPT = {
  running: "Something is running in it",
  "in use": "A session uses it",
  "unsaved work": "It has work that exists nowhere else",
};

export function StoragePage(): ReactNode {
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const [isFreeing, setFreeing] = useState(false);
  const { data, error, isFetching } = useQuery({
    queryKey: ["storage", chosen],
    queryFn: () => store.collectGarbage({ ...chosen, dryRun: true }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const free = async (): Promise<void> => {
    setFreeing(true);
    await attempt(async () => notify(`Freed ${size((await store.collectGarbage(chosen)).freed)}.`));
    await refresh("storage");
    setFreeing(false);
  };
  return (
    <>
      <PageHeader title="Storage" />
      {!data && !error && <Loading>Reading every session, to see what it refers to…</Loading>}
      {error && <CannotShow title="The space could not be measured" error={error} />}
      {data && !error && (
        <div className="page storage">
          <Usage {...data} />
          {Object.entries(CHOICES).map(([name, words]) => (
            <label key={name} className="check">
              <input
                type="checkbox"
                checked={chosen[name] ?? false}
                onChange={({ target }) => setChosen({ ...chosen, [name]: target.checked })}
              />
              {words}
            </label>
          ))}
          <Button look="primary" busy={isFreeing || isFetching} disabled={data.freed === 0} onClick={free}>
            {data.freed > 0 ? `Free ${size(data.freed)}` : "Nothing to free"}
          </Button>
        </div>
      )}
    </>
  );
}

function Usage({ checkpoints, trash, worktrees }: Garbage): ReactNode {
  return (
    <ul className="listing" aria-label="Space used">
      <Item icon={Camera} name="Checkpoints" bytes={checkpoints.bytes}>
        {size(checkpoints.freed)} is not used by any session
      </Item>
      <Item icon={Trash2} name="Trash" bytes={trash.bytes}>
        {counted(trash.sessions, "session")}
      </Item>
      {worktrees.map(({ path, bytes, kept, sessions }) => (
        <Item key={path} icon={FolderGit2} name={baseName(path)} bytes={bytes}>
          {kept
            ? WHY_KEPT[kept]
            : sessions.length > 0
              ? "It would be removed, though it is the folder of"
              : "It would be removed"}
          {sessions.map(({ id, title }) => (
            <span key={id}>
              {" · "}
              <Link to={{ session: id }}>{title}</Link>
            </span>
          ))}
        </Item>
      ))}
    </ul>
  );
}

function Item({
  icon: Icon,
  name,
  bytes,
  children,
}: {
  icon: LucideIcon;
  name: string;
  bytes: number;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <Icon />
      <div className="listing-text">
        <strong>{name}</strong>
        <small>{children}</small>
      </div>
      <span className="listing-size">{size(bytes)}</span>
    </li>
  );
}
