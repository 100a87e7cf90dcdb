import * as z from "zod";

/** The schema of a list from an agent. It drops the items of kinds that we do not know. */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(z.unknown()).transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));
}
