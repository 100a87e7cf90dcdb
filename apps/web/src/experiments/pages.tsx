import type { ReactNode } from "react";
import { usePlace } from "../data/place.ts";
import { BlamePage } from "./blame-page.tsx";
import { ComparePage } from "./compare-page.tsx";
import { RacePage } from "./race-page.tsx";
import { RacesPage } from "./races-page.tsx";

export default function ExperimentPage(): ReactNode {
  const { view, session = "", branch, other = "", otherBranch, race, file = "" } = usePlace();
  if (view === "compare")
    return (
      <ComparePage
        first={{ sessionId: session, leafId: branch }}
        second={{ sessionId: other, leafId: otherBranch }}
      />
    );
  if (view === "blame") return <BlamePage sessionId={session} leafId={branch} file={file} />;
  return race ? <RacePage key={race} id={race} /> : <RacesPage />;
}
