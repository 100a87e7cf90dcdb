import type { RaceRequest, RaceStatus } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Radios } from "../ui/check.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { type RaceOrigin, requestRace } from "./data.ts";

/** A dry run starts every agent, so it waits this long in case the user changes something else. */
const PAUSE_MS = 300;

const PERMISSIONS = {
  allow: "Allow every request",
  deny: "Refuse every request",
} as const;

export type RacePermissions = keyof typeof PERMISSIONS;

interface PermissionsChoiceProps {
  /** The titles of the agents that may ask. */
  askers: string;
  chosen: RacePermissions | undefined;
  onChange(chosen: RacePermissions): void;
}

export function PermissionsChoice({ askers, chosen, onChange }: PermissionsChoiceProps): ReactNode {
  return (
    <fieldset className="check-row race-choices">
      <legend>Nobody answers during a race, so choose the permissions of {askers}</legend>
      <Radios name="permissions" choices={PERMISSIONS} chosen={chosen} onChoose={onChange} />
    </fieldset>
  );
}

/** A dry run, which finds an agent that cannot start, and what the limits do not cover. */
export function useRacePlan(
  origin: RaceOrigin,
  request: RaceRequest,
  enabled: boolean,
): { status: RaceStatus | undefined; notices: ReactNode } {
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["race plan", origin, request],
    queryFn: async ({ signal }) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      // The prompts change no warning, and may not have been typed yet.
      return requestRace(origin, { ...request, prompts: ["…"], dryRun: true });
    },
    enabled,
    gcTime: 0,
  });
  const notices = isFetching ? (
    <Loading>Checking the agents…</Loading>
  ) : error ? (
    <Failure
      error={error}
      actions={
        <Button look="outline" onClick={() => refetch()}>
          Check again
        </Button>
      }
    />
  ) : (
    <Warnings warnings={data?.warnings ?? []} />
  );
  return { status: data, notices };
}
