import type * as z from "zod";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** When an operation on a live session takes its turn among that session's others. */
export type Ordering =
  /** After those before it have ended, and before those after it begin. */
  | "queued"
  /** As `queued`, and a connection on standard input then goes on in the session that it made. */
  | "switching"
  /** It starts in its turn, and later ones do not wait for its end. */
  | "long"
  /** At once, since a waiting operation may need it: to be stopped, answered or looked at. */
  | "urgent";

interface Described {
  summary: string;
  input: z.ZodObject;
  output: z.ZodType;
  /** What it reports while it works. */
  progress?: z.ZodType;
  /** True if it changes no session, file or setting. */
  readOnly: boolean;
  /** True to offer it to agents over MCP. Its summary is then what a model goes by. */
  forAgents?: boolean;
}

/** An operation that needs no live session. In its route, `:id` is the input's `sessionId` and any other parameter is a field. */
export interface RoutedDeclaration extends Described {
  route: `${Method} /api/${string}`;
  ordering?: undefined;
}

/** An operation on a live session, which is loaded if it has to be. Its route follows from its name. */
export interface LiveDeclaration extends Described {
  ordering: Ordering;
  route?: undefined;
}

/** What an operation takes and gives. Routes, commands on standard input, client methods and OpenAPI are made from this. */
export type Declaration = RoutedDeclaration | LiveDeclaration;

/** Declarations by name. */
export type Declarations = Record<string, Declaration>;

export function routeOf(name: string, { route }: Declaration): { method: Method; path: string } {
  const [method, path] = (route ?? `POST /api/agent/:id/${name}`).split(" ") as [Method, string];
  return { method, path };
}

/** The field of the input that a route's parameter stands for. */
export function fieldOf(parameter: string): string {
  return parameter === "id" ? "sessionId" : parameter;
}

/** Whether the fields that are not in the path go in a JSON body, and not in the query. */
export function hasBody(method: Method): boolean {
  return method !== "GET" && method !== "DELETE";
}
