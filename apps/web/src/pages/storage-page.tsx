import type { Garbage } from "@offshoot/client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { FolderX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Choices, freeSpace } from "../actions/storage.ts";
import { store } from "../data/api.ts";
import { refresh } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { Check } from "../ui/check.tsx";
import { CannotShow } from "../ui/problems.tsx";
import { Loading, Notice } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";
import { size } from "../ui/words.ts";
import { PageHeader } from "./page-header.tsx";
import { StorageUsage } from "./storage-usage.tsx";

export default function StoragePage(): ReactNode {
  const [chosen, setChosen] = useState<Choices>({});
  const [isFreeing, setFreeing] = useState(false);
  const { data, error, isFetching } = useQuery({
    queryKey: ["storage", chosen],
    queryFn: () => store.collectGarbage({ ...chosen, dryRun: true }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const free = async (shown: Garbage): Promise<void> => {
    setFreeing(true);
    await attempt(() => freeSpace(chosen, shown));
    // A folder that goes missing later needs a yes of its own.
    if (chosen.forgetMissing) setChosen((now) => ({ ...now, forgetMissing: undefined }));
    await refresh("storage");
    setFreeing(false);
  };
  const choice = (name: keyof Choices, words: string): ReactNode => (
    <Check checked={chosen[name] ?? false} onChange={(isOn) => setChosen({ ...chosen, [name]: isOn })}>
      {words}
    </Check>
  );
  const forgets = Boolean(chosen.forgetMissing && data?.missingFolders.length);
  return (
    <>
      <PageHeader title="Storage" />
      {!data && !error && <Loading>Reading every session, to see what it refers to…</Loading>}
      {error && <CannotShow title="The space could not be measured" error={error} />}
      {data && !error && (
        <div className="page storage">
          <StorageUsage {...data} />
          {data.missingFolders.length > 0 && (
            <Notice icon={FolderX} tone="warning">
              Sessions were kept in these folders, which are not there now. They may be on a disk that is
              unplugged, so every checkpoint stays.
              <ul>
                {data.missingFolders.map((folder) => (
                  <li key={folder}>
                    <code>{folder}</code>
                  </li>
                ))}
              </ul>
              {choice("forgetMissing", "They are gone for good. Free what only they referred to.")}
            </Notice>
          )}
          {choice("trash", "Delete the trashed sessions for good")}
          {choice(
            "worktrees",
            "Free worktrees that sessions use. Their files are kept, and each folder comes back when it is next needed.",
          )}
          {choice(
            "force",
            "Remove worktrees with work that exists nowhere else. That work may be lost for good.",
          )}
          <Button
            look="primary"
            busy={isFreeing || isFetching}
            disabled={data.freed === 0 && !forgets}
            onClick={() => free(data)}
          >
            {data.freed > 0 ? `Free ${size(data.freed)}` : forgets ? "Forget the folders" : "Nothing to free"}
          </Button>
        </div>
      )}
    </>
  );
}
