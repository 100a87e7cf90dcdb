import type { Garbage } from "@offshoot/client";
import { Archive, Camera, FolderGit2, type LucideIcon, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { WHY_KEPT } from "../actions/storage.ts";
import { Folded } from "../code/code.tsx";
import { Link } from "../ui/link.tsx";
import { baseName, counted, size } from "../ui/words.ts";

const UNSAVED_SHOWN = 5;

/** What takes the space, and what a dry run says would become of each. */
export function StorageUsage({ checkpoints, trash, trashIds, backups, worktrees }: Garbage): ReactNode {
  return (
    <ul className="listing" aria-label="Space used">
      <Item icon={Camera} name="Checkpoints" bytes={checkpoints.bytes}>
        <small>{size(checkpoints.freed)} is unused, or would be saved by packing</small>
        {checkpoints.notPacked && <small>They could not be packed: {checkpoints.notPacked}</small>}
      </Item>
      <Item icon={Trash2} name="Trash" bytes={trash.bytes}>
        <small>
          {counted(trash.sessions, "session")}
          {trashIds.length > 0 && " would be deleted for good"}
        </small>
      </Item>
      {backups.files > 0 && (
        <Item icon={Archive} name="Backups" bytes={backups.bytes}>
          <small>
            {counted(backups.files, "file")} from before a repair or an upgrade
            {backups.old.length > 0
              ? ` · ${backups.old.length} over 30 days old would be deleted for good`
              : " · Kept for 30 days"}
          </small>
        </Item>
      )}
      {worktrees.map((worktree) => (
        <Worktree key={worktree.path} {...worktree} />
      ))}
    </ul>
  );
}

function Worktree({ path, bytes, kept, unsaved = [], sessions }: Garbage["worktrees"][number]): ReactNode {
  const fate = sessions.length > 0 ? "It would be freed, and comes back when needed" : "It would be removed";
  return (
    <Item icon={FolderGit2} name={baseName(path)} bytes={bytes}>
      <small>
        {kept ? WHY_KEPT[kept] : fate}
        {sessions.map(({ id, title }) => (
          <span key={id}>
            {" · "}
            <Link to={{ session: id }}>{title || "New session"}</Link>
          </span>
        ))}
      </small>
      {unsaved.length > 0 && (
        <div className="storage-unsaved" data-lost={!kept || undefined}>
          <Folded lines={unsaved} limit={UNSAVED_SHOWN} noun="item">
            {(shown) => (
              <p>
                {kept ? "Only here" : "Goes with it"}: {shown.join(", ")}
              </p>
            )}
          </Folded>
        </div>
      )}
    </Item>
  );
}

interface ItemProps {
  icon: LucideIcon;
  name: string;
  bytes: number;
  children: ReactNode;
}

function Item({ icon: Icon, name, bytes, children }: ItemProps): ReactNode {
  return (
    <li>
      <Icon />
      <div className="listing-text">
        <strong>{name}</strong>
        {children}
      </div>
      <span className="listing-size">{size(bytes)}</span>
    </li>
  );
}
