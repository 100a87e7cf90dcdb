import type { Row } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, use } from "react";
import { reader } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { attempt } from "../ui/toasts.tsx";

interface WholeRow {
  /** As it came in its page, until all of it has been loaded. */
  row: Row;
  isLoading: boolean;
  load(): Promise<Row>;
}

export const WholeRowContext = createContext<WholeRow | undefined>(undefined);

/** Pages leave out the end of very long texts. @param isWanted Loads it unasked. */
export function useWholeRow(sessionId: string, paged: Row, isWanted: boolean): WholeRow {
  const { data, isFetching, refetch } = useQuery({
    queryKey: ["whole", sessionId, paged.lastId],
    queryFn: async () =>
      (await reader(sessionId).rows({ last: paged.lastId, count: 1, whole: true })).rows[0],
    enabled: isWanted && paged.blocks.some((block) => "clipped" in block),
    gcTime: 10_000,
  });
  const row = data ?? paged;
  const isClipped = row.blocks.some((block) => "clipped" in block);
  const load = async (): Promise<Row> => (isClipped && (await refetch({ throwOnError: true })).data) || row;
  return { row, isLoading: isFetching, load };
}

export function LoadWhole(): ReactNode {
  const whole = use(WholeRowContext);
  return (
    <Button className="fold" busy={whole?.isLoading} onClick={() => attempt(() => whole?.load())}>
      This is only the start. Load the rest
    </Button>
  );
}
