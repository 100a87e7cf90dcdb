import type { ClientOptions } from "@offshoot/client";
import { create } from "zustand";

type Connection = "online" | "offline" | "signedOut";

export const useConnection = create<Connection>(() => "online");

export function setConnection(connection: Connection): void {
  useConnection.setState(connection, true);
}

/** Every request goes through this, so the page knows how the server last answered. */
export const clientOptions: ClientOptions = {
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
