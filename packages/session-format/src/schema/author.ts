import * as z from "zod";

/** A person, as their git names them. Like a commit's author, it is what the sender says and is not verified. */
export const authorSchema = z.object({ name: z.string().max(200), email: z.string().max(320) });

export type Author = z.infer<typeof authorSchema>;
