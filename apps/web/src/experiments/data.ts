import "./experiments.css";
import { experimentsClient, type RaceRequest, type RaceStatus } from "@offshoot/client";
import * as z from "zod/mini";
import { server } from "../data/api.ts";
import { clientOptions } from "../data/connection.ts";
import { createStored } from "../data/stored.ts";

export const experiments = experimentsClient(clientOptions);

/** Where a race starts: in a session, or with none, from a folder's files. */
export interface RaceOrigin {
  cwd: string;
  sessionId?: string;
}

export function requestRace(
  { cwd, sessionId }: RaceOrigin,
  request: RaceRequest & { dryRun?: boolean },
): Promise<RaceStatus> {
  return sessionId === undefined
    ? server.race_in_folder({ ...request, cwd })
    : experiments.race(sessionId, request);
}

/** The check that was last used, by working folder. */
export const useChecks = createStored<Record<string, string>>("checks", z.record(z.string(), z.string()), {});
