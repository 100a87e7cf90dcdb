import type { Row } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { CameraOff, Files } from "lucide-react";
import type { ReactNode } from "react";
import { explain, reader } from "../data/api.ts";
import { useTranscript } from "../data/transcript.ts";
import { Card } from "../ui/card.tsx";
import { Loading } from "../ui/states.tsx";
import { counted } from "../ui/words.ts";
import { FileChanges } from "./file-changes.tsx";
import { CHANGED } from "./words.ts";

/** What a turn or a shell command did to the files, by whatever means. */
export function TurnFiles({ entryId, changed, missing }: NonNullable<Row["checkpoint"]>): ReactNode {
  if (changed === 0) return null;
  if (changed === undefined) {
    const reason = missing ?? "There is none from the start of this turn.";
    return (
      <Card id={entryId} icon={CameraOff} name="No checkpoint" detail={reason} prose quiet>
        {reason}
      </Card>
    );
  }
  return (
    <Card id={entryId} icon={Files} name={`${counted(changed, "file")} changed`}>
      <Changes entryId={entryId} />
    </Card>
  );
}

export function Changes({ entryId }: { entryId: string }): ReactNode {
  const { id } = useTranscript().info;
  const { data, error } = useQuery({
    queryKey: ["changes", id, entryId],
    queryFn: () => reader(id).changes(entryId),
  });
  if (data) return <FileChanges id={entryId} files={data.files} words={CHANGED} />;
  return error ? <p className="code">{explain(error)}</p> : <Loading>Comparing…</Loading>;
}
