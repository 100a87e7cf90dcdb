import type { Transcript } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { FileCode } from "lucide-react";
import { type ReactNode, useState } from "react";
import { tipOf } from "../actions/forks.ts";
import { explain, reader } from "../data/api.ts";
import { go } from "../data/place.ts";
import { bestMatches } from "../ui/fuzzy.ts";
import type { Choice } from "../ui/options.tsx";
import type { Answers } from "../ui/overlay.tsx";
import { Picker } from "../ui/picker.tsx";

const SHOWN = 50;

export default function BlamePicker({
  transcript,
  done,
}: { transcript: Transcript } & Answers<never>): ReactNode {
  const { id } = transcript.info;
  const [query, setQuery] = useState("");
  const { data, isPending, error } = useQuery({
    queryKey: ["blame files", id],
    queryFn: reader(id).files,
    gcTime: 0,
  });
  const found = bestMatches(query, data?.files ?? [], (file) => file, SHOWN);
  // A file that the branch had may not be in the folder now, and the folder itself may be gone.
  const files = found.length === 0 && query && !isPending ? [query] : found;
  const choices = files.map(
    (file): Choice => ({
      key: file,
      name: file,
      icon: FileCode,
      choose: () => go({ view: "blame", session: id, branch: tipOf(transcript).entryId, file }),
    }),
  );
  const status = isPending ? "Looking…" : error && explain(error);
  return (
    <Picker
      title="Blame a file"
      placeholder="Find a file"
      query={query}
      onQuery={setQuery}
      groups={{ Files: choices }}
      status={status}
      isBehind={isPending}
      onClose={done}
    />
  );
}
