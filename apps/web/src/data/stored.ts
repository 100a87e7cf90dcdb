// What the app keeps in the browser. Storage may be full or forbidden; then things last as long as the page.
import type * as z from "zod/mini";
import { create, type StoreApi, type UseBoundStore } from "zustand";

type Area = "localStorage" | "sessionStorage";

export const storageKey = (name: string): string => `offshoot:v1:${name}`;

export function readStored<Value>(area: Area, name: string, schema: z.ZodMiniType<Value>): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(window[area].getItem(storageKey(name)) ?? "null")).data;
  } catch {
    return undefined;
  }
}

/** Undefined removes it. Returns whether it worked. */
export function writeStored(area: Area, name: string, value: unknown): boolean {
  try {
    if (value === undefined) window[area].removeItem(storageKey(name));
    else window[area].setItem(storageKey(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** State that outlasts the page, and is the same in every tab. */
export function createStored<Value extends object>(
  name: string,
  schema: z.ZodMiniType<Value>,
  initial: Value,
): UseBoundStore<StoreApi<Value>> {
  const read = (): Value => readStored("localStorage", name, schema) ?? initial;
  const useStored = create(read);
  let following = false;
  useStored.subscribe((value) => following || writeStored("localStorage", name, value));
  addEventListener("storage", ({ key }) => {
    if (key !== storageKey(name)) return;
    following = true;
    useStored.setState(read(), true);
    following = false;
  });
  return useStored;
}
