import { queryOptions, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { familyQuery } from "../data/queries.ts";
import { useTranscript } from "../data/transcript.ts";
import { CannotShow } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";

/** The map's code is no part of the first load. React would hold a `lazy` one back for 300 ms. */
const codeQuery = queryOptions({
  queryKey: ["map code"],
  queryFn: () => import("./family-map.tsx"),
  gcTime: Infinity,
});

export function MapView(): ReactNode {
  const family = useQuery(familyQuery(useTranscript().info.id));
  const code = useQuery(codeQuery);
  const error = family.error ?? code.error;
  if (family.data && code.data) return <code.data.FamilyMap {...family.data} />;
  if (!error) return <Loading>Drawing the family…</Loading>;
  return <CannotShow title="The family could not be drawn" error={error} />;
}
