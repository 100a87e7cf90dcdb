// The sessions on a remote, as people name them.
import { entryText, OffshootError, type SessionTree } from "@offshoot/session-format";
import { oneLine } from "@offshoot/session-format/internal/shared";
import { isForkTitle } from "@offshoot/session-manager/internal";
import type { Manifest } from "./format/manifest.ts";
import type { Destination, Listing } from "./transport/transport.ts";

const LONGEST_TITLE = 120;

/** The id that is meant by a whole one, or by its start or its end. */
export function findOnRemote({ sessions }: Listing, given: string, { name }: Destination): string {
  if (sessions.has(given)) return given;
  const fits = (id: string): boolean => given !== "" && (id.startsWith(given) || id.endsWith(given));
  const [match, ...others] = [...sessions.keys()].filter(fits);
  if (match && others.length === 0) return match;
  throw match
    ? new OffshootError(
        "AMBIGUOUS_SESSION",
        `Several sessions on ${name} fit ${JSON.stringify(given)}. Give more of the id.`,
        {
          detail: [match, ...others].join("\n"),
        },
      )
    : new OffshootError(
        "SESSION_NOT_FOUND",
        `No session on ${name} fits ${JSON.stringify(given)}. Name one by its id, or the start or end of that.`,
      );
}

/** As a listing would call it: its name, or else the first prompt that it did not inherit. */
export function titleOf({ header }: Manifest, tree: SessionTree): string {
  const name = tree.name();
  const outline = tree.outline();
  const own = outline.slice(outline.findIndex(({ id }) => id === header.forkPoint) + 1);
  const [prompt] = tree.entries(own.flatMap(({ id, kind }) => (kind === "user" ? id : [])).slice(0, 1));
  const asked = prompt && entryText(prompt);
  return oneLine((name && !isForkTitle(name) ? name : asked) || name || header.id, LONGEST_TITLE);
}
