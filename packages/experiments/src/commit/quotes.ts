import { typedText } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";

/** An entry of a session, to be quoted. */
export interface Quote {
  session: SessionManager;
  entryId: string;
}

/** Gives text that may leave this machine. Cut it short only afterwards, or half a secret would get through. */
export interface Quoter {
  quote(quote: Quote): string;
  mask(text: string): string;
}

/** @param home The session whose folder has the project's `.env` files. */
export async function quoterFor(
  home: SessionManager,
  others: readonly SessionManager[],
  signal: AbortSignal | undefined,
): Promise<Quoter> {
  // Loaded here, so that the other experiments do not pay for it.
  const { quoteMasker } = await import("@offshoot/interop/internal");
  const masker = await quoteMasker([...new Set([home, ...others])], home.getCwd(), signal);
  const plain = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "");
  return {
    quote: ({ session, entryId }) =>
      plain(
        session.tree
          .entries([entryId])
          .map((entry) => typedText(masker.mask(entry)))
          .join(""),
      ),
    mask: (text) => plain(masker.maskText(text)),
  };
}
