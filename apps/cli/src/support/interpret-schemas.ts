// For a command that uses each schema only a few times, which does not repay compiling it. Import this before any schema.
import * as z from "zod";

z.config({ jitless: true });
