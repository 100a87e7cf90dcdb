import type { WireSessionInfo } from "@offshoot/client";
import type { ReactNode } from "react";
import { baseName, counted } from "../ui/words.ts";
import { useSharedPlaces } from "./data.ts";

/** For a session's heading: whose it is, and where it is shared. */
export function SharedFacts({ session: { id, shared } }: { session: WireSessionInfo }): ReactNode {
  const place = useSharedPlaces(id).find(({ kind }) => kind === "remote");
  const unsent = place?.unsentTurns ? `, ${counted(place.unsentTurns, "turn")} not pushed` : "";
  return (
    <>
      {shared && <span title={shared.author.email}>By {shared.author.name}</span>}
      {place && (
        <span title={place.url}>
          {place.takenDown
            ? `Taken down from ${baseName(place.name)}`
            : `Shared on ${baseName(place.name)}${unsent}`}
        </span>
      )}
    </>
  );
}
