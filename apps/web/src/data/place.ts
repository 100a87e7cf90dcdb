import { create } from "zustand";

const VIEWS = [
  "map",
  "history",
  "trash",
  "storage",
  "compare",
  "races",
  "blame",
  "why",
  "import",
  "agents",
  "sharing",
  "inbox",
] as const;

/** Where the user is. It is all in the URL. */
export interface Place {
  session?: string;
  /** Any entry of the branch. */
  branch?: string;
  entry?: string;
  /** A search, whose words are marked in that entry. */
  find?: string;
  view?: (typeof VIEWS)[number];
  /** The second side of a comparison. */
  other?: string;
  otherBranch?: string;
  race?: string;
  /** The file that `blame` is asked about. */
  file?: string;
  /** What `why` is asked about. */
  target?: string;
  /** The folder whose history or remote is shown, or that `why` is asked in. */
  project?: string;
}

const PARTS = [
  "session",
  "branch",
  "entry",
  "find",
  "view",
  "other",
  "otherBranch",
  "race",
  "file",
  "target",
  "project",
] as const;

interface Visit extends Place {
  /** Rises with each move of the user's, but not when the URL is only brought up to date. */
  visit: number;
}

export const usePlace = create<Visit>(() => ({ ...readUrl(), visit: 0 }));

export function hrefOf(place: Place): string {
  const given = PARTS.flatMap((name) => (place[name] ? [[name, place[name]]] : []));
  return given.length > 0 ? `/?${new URLSearchParams(given)}` : "/";
}

export function go(place: Place): void {
  if (hrefOf(place) !== hrefOf(usePlace.getState())) history.pushState(null, "", hrefOf(place));
  arrive();
}

/** Says more exactly where the user already is. Back skips it. */
export function refine(details: Pick<Place, "branch" | "entry" | "project">): void {
  const href = hrefOf({ ...usePlace.getState(), ...details });
  if (href === hrefOf(usePlace.getState())) return;
  history.replaceState(null, "", href);
  usePlace.setState(details);
}

function arrive(): void {
  usePlace.setState(({ visit }) => ({ ...readUrl(), visit: visit + 1 }), true);
}

function readUrl(): Place {
  const query = new URLSearchParams(location.search);
  return {
    ...Object.fromEntries(PARTS.map((name) => [name, query.get(name) || undefined])),
    view: VIEWS.find((known) => known === query.get("view")),
  };
}

addEventListener("popstate", arrive);
