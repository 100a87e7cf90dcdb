import type { CallOptions, SharedPlace, SharingProgress } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { server } from "../data/api.ts";
import { refresh } from "../data/queries.ts";

/** Where a session is shared. It is under the session's key, so it is read again when that grows. */
export function useSharedPlaces(sessionId: string): SharedPlace[] {
  const { data } = useQuery({
    queryKey: ["session", sessionId, "shared"],
    queryFn: () => server.get_shared_places({ sessionId }),
  });
  return data?.places ?? [];
}

/** After a push, a pull or a take-down. */
export function refreshShared(): Promise<unknown> {
  return Promise.all(["sessions", "session", "remotes", "remote sessions"].map((key) => refresh(key)));
}

export interface Transfer {
  progress: SharingProgress | undefined;
  /** For one call. It stops with `signal`, or when the component goes. */
  watch(signal?: AbortSignal): CallOptions<SharingProgress>;
  stop(): void;
}

export function useTransfer(): Transfer {
  const [progress, setProgress] = useState<SharingProgress>();
  const running = useRef<AbortController>(undefined);
  const stop = (): void => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);
  const watch: Transfer["watch"] = (signal) => {
    running.current = new AbortController();
    setProgress(undefined);
    return { signal: signal ?? running.current.signal, onProgress: setProgress };
  };
  return { progress, watch, stop };
}
