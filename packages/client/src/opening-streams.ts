/** A proxy that holds back a stream must not hold back commands for good. */
const LONGEST_WAIT_MS = 2000;

/** The event streams that have been asked for and have not yet connected, with their servers. */
const opening = new Map<Promise<void>, string>();

/** Returns the function to call when the stream has connected, or failed to. */
export function noteOpeningStream(baseUrl: string): () => void {
  let settle = (): void => undefined;
  const settled = new Promise<void>((resolve) => {
    const timer = setTimeout(() => settle(), LONGEST_WAIT_MS);
    settle = () => {
      clearTimeout(timer);
      opening.delete(settled);
      resolve();
    };
  });
  opening.set(settled, baseUrl);
  return settle;
}

/** A command waits for this, or it could overtake a stream that was opened to hear of it. */
export async function untilStreamsOpen(baseUrl: string): Promise<void> {
  await Promise.all([...opening].flatMap(([settled, server]) => (server === baseUrl ? settled : [])));
}
