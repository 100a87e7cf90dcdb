import type { RoutedDeclaration } from "@offshoot/client/internal";
import { OffshootError } from "@offshoot/session-format";
import { describeFaults } from "@offshoot/session-format/internal/shared";
import type * as z from "zod";
import { parseWith } from "../parse.ts";
import type { SessionService } from "../sessions/service.ts";
import type { LiveOperation } from "./live.ts";
import { type Controls, type Implement, joinHandlers, type Operation, type ProgressOf } from "./operation.ts";

/** What an operation that needs no live session works with. Its signal also aborts when the service closes. */
export interface StoreContext {
  service: SessionService;
}

export type AnyOperation = LiveOperation | Operation<RoutedDeclaration, StoreContext>;

export const implement: Implement<RoutedDeclaration, StoreContext> = joinHandlers;

/** Checks an operation's input, and runs it in its turn. HTTP, standard input and the CLI all come through here. */
export async function perform<Chosen extends AnyOperation>(
  service: SessionService,
  chosen: Chosen,
  given: z.input<Chosen["input"]>,
  {
    signal = new AbortController().signal,
    onProgress = () => undefined,
  }: Partial<Controls<ProgressOf<Chosen>>> = {},
): Promise<z.output<Chosen["output"]>> {
  const operation: AnyOperation = chosen;
  const input = parseWith(
    operation.input,
    given,
    operation.ordering ? `${operation.name} command` : "request",
  );
  const { sessionId, ...fields } = input;
  const output = await (operation.ordering
    ? service.withSession(String(sessionId), operation.ordering, async (live) =>
        operation.run(fields, { ...live, signal, onProgress }),
      )
    : service.track(async (closing) =>
        operation.run(input, { service, signal: AbortSignal.any([signal, closing]), onProgress }),
      ));
  if (process.env.OFFSHOOT_CHECK_REPLIES) requireAsDeclared(operation, output);
  return output as z.output<Chosen["output"]>;
}

/** The compiler holds handlers to their declarations. The tests turn this on too, for what comes from files and agents. */
function requireAsDeclared({ name, output }: AnyOperation, reply: unknown): void {
  const { error } = output.safeParse(JSON.parse(JSON.stringify(reply ?? null)));
  if (error)
    throw new OffshootError("INTERNAL", `The reply of ${name} is not as declared. ${describeFaults(error)}`);
}
