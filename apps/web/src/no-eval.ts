// As its first schema is made, zod tries `eval`, which the content security policy reports. So this is imported before any.
import { config } from "zod/mini";

config({ jitless: true });
