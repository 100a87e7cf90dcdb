import type { ClientOptions } from "@offshoot/client";
import { create } from "zustand";

type Connection = "online" | "offline" | "signedOut";

export const useConnection = create<Connection>(() => "online");

export function setConnection(connection: Connection): void {
  useConnection.setState(connection, true);
}

/** Whether a message only says that the server was away, which stops being true when it is back. */
export function saysUnreachable(message: unknown): boolean {
  return typeof message === "string" && message.startsWith("Could not reach Offshoot");
}

/** Whether the server is back since this error said that it could not be reached. */
export function useIsReachedAgain(error: unknown): boolean {
  return useConnection((now) => now === "online" && error instanceof Error && saysUnreachable(error.message));
}

/** Every request goes through this, so the page knows how the server last answered. */
export const clientOptions: ClientOptions = {
  sockets: true,
  fetch: async (url, init) => {
    try {
      const response = await fetch(url, init);
      setConnection(response.status === 401 ? "signedOut" : "online");
      return response;
    } catch (error) {
      if (!init?.signal?.aborted && useConnection.getState() === "online") setConnection("offline");
      throw error;
    }
  },
};
