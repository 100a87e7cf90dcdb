import type { Permissions } from "@offshoot/client";
import * as z from "zod/mini";
import { createStored } from "./stored.ts";

/** By session, and apart from its draft, which a fork may take along. */
const useChosen = createStored<Record<string, Permissions>>(
  "permissions",
  z.record(z.string(), z.enum(["ask", "allow", "deny"])),
  {},
);

/** How a driver's requests are answered in the session's next turn. */
export function usePermissions(sessionId: string): Permissions {
  return useChosen((chosen) => chosen[sessionId] ?? "ask");
}

export function setPermissions(sessionId: string, permissions: Permissions): void {
  const { [sessionId]: _earlier, ...others } = useChosen.getState();
  useChosen.setState(permissions === "ask" ? others : { ...others, [sessionId]: permissions }, true);
}
