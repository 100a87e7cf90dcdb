/**
 * An event stream's bytes, over a WebSocket. A browser has six connections to a server for all its tabs, and sockets
 * do not count among them. Undefined if it does not open, for which a browser gives no reason.
 */
export function openSocket(
  url: string,
  signal: AbortSignal,
): Promise<ReadableStream<Uint8Array> | undefined> {
  signal.throwIfAborted();
  const socket = new WebSocket(url.replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  return new Promise((resolve) => {
    const ended = new AbortController();
    const end = (): void => {
      ended.abort();
      socket.close();
      resolve(undefined);
    };
    const untilEnded = { signal: ended.signal };
    const body = new ReadableStream<Uint8Array>({
      start(controller) {
        const finish = (): void => {
          controller.close();
          end();
        };
        socket.addEventListener(
          "message",
          ({ data }) => controller.enqueue(new Uint8Array(data)),
          untilEnded,
        );
        for (const type of ["error", "close"]) socket.addEventListener(type, finish, untilEnded);
        signal.addEventListener("abort", finish, untilEnded);
      },
      cancel: end,
    });
    socket.addEventListener("open", () => resolve(body), untilEnded);
  });
}
