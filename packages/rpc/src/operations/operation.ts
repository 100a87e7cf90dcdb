import type { Declaration } from "@offshoot/client/internal";
import type * as z from "zod";
import type { Undeclared } from "./undeclared.ts";

/** How a handler is stopped, and tells how far it is. */
export interface Controls<Progress = unknown> {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export type ProgressOf<Declared> = Declared extends { progress: infer Schema } ? z.output<Schema> : unknown;

/** A declaration with its name and its handler. */
export type Operation<Declared extends Declaration, Context> = Declared & {
  name: string;
  run(input: object, context: Context & Controls): unknown;
};

/** An operation whose output is null has nothing to say, so its handler need return nothing. */
type Result<Output> = [Output] extends [null] ? unknown : Output | Promise<Output>;

type Handlers<Group extends Record<string, Declaration>, Context, Withheld extends string> = {
  [Name in keyof Group]: (
    input: Omit<z.output<Group[Name]["input"]>, Withheld>,
    context: Context & Controls<ProgressOf<Group[Name]>>,
  ) => Result<z.output<Group[Name]["output"]>>;
};

type UndeclaredIn<Group extends Record<string, Declaration>, Given> = {
  [Name in keyof Group & keyof Given]: Given[Name] extends (...parameters: never) => infer Returned
    ? Undeclared<Awaited<Returned>, z.output<Group[Name]["output"]>>
    : never;
}[keyof Group & keyof Given];

/** Joins a group of declarations to their handlers. If a handler returns a field that is not declared, the compiler names it. */
export type Implement<Kind extends Declaration, Context, Withheld extends string = never> = <
  Group extends Record<string, Kind>,
  Given extends Handlers<Group, Context, Withheld>,
>(
  group: Group,
  handlers: Given &
    ([UndeclaredIn<Group, Given>] extends [never]
      ? unknown
      : { undeclaredFields: UndeclaredIn<Group, Given> }),
) => { [Name in keyof Group]: Operation<Group[Name], Context> };

/** The reply that `okSchema` declares. */
export const OK = { ok: true } as const;

export function joinHandlers(group: object, handlers: Record<string, unknown>): never {
  const operations = Object.entries(group).map(([name, declared]) => [
    name,
    { ...declared, name, run: handlers[name] },
  ]);
  // `Implement` gives the type, which the compiler cannot follow through `fromEntries`.
  return Object.fromEntries(operations) as never;
}
