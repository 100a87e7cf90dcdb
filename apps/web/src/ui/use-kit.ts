import { create } from "zustand";

export type Kit = typeof import("./kit.ts");

/** Time for the first page to be drawn. */
const LOAD_AFTER_MS = 1500;

const useLoaded = create<{ kit?: Kit }>(() => ({}));

function load(): void {
  import("./kit.ts").then((kit) => useLoaded.setState({ kit }), console.error);
}

setTimeout(load, LOAD_AFTER_MS);

/** The components behind menus, dialogs and toasts. No first page shows any, so they load after it, or when wanted. */
export function useKit({ eager } = { eager: true }): Kit | undefined {
  const { kit } = useLoaded();
  if (!kit && eager) load();
  return kit;
}
