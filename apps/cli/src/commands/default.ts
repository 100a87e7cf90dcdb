import type { GlobalOptions } from "./context.ts";
import { clone, forkHere } from "./fork.ts";
import { list } from "./list.ts";

/** `offshoot` with no command. */
export function runDefault(options: GlobalOptions & { fork?: string; clone?: string }): void {
  if (options.fork !== undefined) forkHere(options.fork, options);
  else if (options.clone !== undefined) clone(options.clone, options);
  else list(options);
}
