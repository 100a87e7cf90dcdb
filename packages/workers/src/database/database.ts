import { OffshootError } from "@offshoot/session-format";
import { describeFaults } from "@offshoot/session-format/internal/shared";
import { withoutCredentials } from "@offshoot/workspace/internal";
import pLimit from "p-limit";
import pg from "pg";
import { PgBoss } from "pg-boss";
import * as z from "zod";
import { CREATE_TABLES, QUEUE_SCHEMA, SCHEMA, SILENCE_SECONDS } from "./tables.ts";

/** PostgreSQL's codes for a lost connection, a shutdown, a lack of room, a deadlock and a stalled transaction. */
const TRANSIENT = /^(08|57|53|40|25P03)/;

/** Runs statements, on any connection or in one transaction. pg-boss takes it as its `db`. */
export class Sql {
  readonly #client: pg.Pool | pg.PoolClient;

  constructor(client: pg.Pool | pg.PoolClient) {
    this.#client = client;
  }

  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    return this.#client.query(text, values);
  }

  /** Anyone with the URL can write these rows, so they are checked. */
  async rows<Row>(row: z.ZodType<Row>, text: string, values?: unknown[]): Promise<Row[]> {
    return z.array(row).parse((await this.executeSql(text, values)).rows);
  }
}

/** The workers' database. Its methods throw `UNREACHABLE` for what may work on a later try. */
export class Database implements AsyncDisposable {
  /** Call it only within `use` or `transaction`. */
  readonly boss: PgBoss;
  /** Its URL, without credentials. */
  readonly name: string;
  readonly #pool: pg.Pool;
  /** pg-boss may need a second connection during a transaction, so those must never take them all. */
  readonly #inTurn = pLimit(1);

  private constructor(url: string) {
    this.name = withoutCredentials(url);
    this.#pool = new pg.Pool({
      connectionString: url,
      application_name: "offshoot",
      max: 3,
      keepAlive: true,
      connectionTimeoutMillis: 10_000,
      query_timeout: 60_000,
    });
    this.boss = new PgBoss({
      db: new Sql(this.#pool),
      schema: QUEUE_SCHEMA,
      superviseIntervalSeconds: 3,
      monitorIntervalSeconds: 3,
      flowIntervalSeconds: 3600,
      schedule: false,
      registerInstance: false,
      openTelemetry: { enabled: false },
    });
    // A connection that breaks fails its next statement too, which is where that is dealt with.
    const ignore = (): void => undefined;
    this.#pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
    this.boss.on("error", ignore);
  }

  /** Makes the tables, if they are not there. */
  static async open(url: string): Promise<Database> {
    if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url))
      throw new OffshootError(
        "INVALID_ARGUMENT",
        "That is no database's URL. Give one such as postgres://user:password@host/database, and percent-encode what is special in its password.",
      );
    const database = new Database(url);
    try {
      await database.use(async (sql) => {
        const last = `SELECT to_regclass('${SCHEMA}.workers') IS NOT NULL AS exists`;
        const [found] = await sql.rows(z.object({ exists: z.boolean() }), last);
        if (!found?.exists) await sql.executeSql(CREATE_TABLES);
        await database.boss.start();
      });
      return database;
    } catch (error) {
      await database[Symbol.asyncDispose]();
      throw error;
    }
  }

  async use<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    try {
      return await work(new Sql(this.#pool));
    } catch (error) {
      throw this.#explain(error);
    }
  }

  transaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    return this.use(() =>
      this.#inTurn(async () => {
        const client = await this.#pool.connect();
        let hasFailed = true;
        try {
          // A machine that is cut off must not keep its locks.
          await client.query(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = '${SILENCE_SECONDS}s'`);
          const result = await work(new Sql(client));
          await client.query("COMMIT");
          hasFailed = false;
          return result;
        } finally {
          // Closing the connection rolls back.
          client.release(hasFailed);
        }
      }),
    );
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.boss.stop({ graceful: false }).catch(() => undefined);
    await this.#pool.end();
  }

  #explain(cause: unknown): OffshootError {
    if (cause instanceof OffshootError) return cause;
    if (cause instanceof z.ZodError)
      return new OffshootError(
        "UNSUPPORTED_VERSION",
        `${this.name} holds a race that is damaged, or from another Offshoot. Use one release on every machine.`,
        { detail: describeFaults(cause) },
      );
    const reason = Object(cause).message || Object(cause).code;
    return cause instanceof pg.DatabaseError && !TRANSIENT.test(cause.code ?? "")
      ? new OffshootError(
          "REMOTE_FAILED",
          `${this.name} refused: ${reason}. Check the URL, and that its user may create schemas there.`,
          { cause },
        )
      : new OffshootError(
          "UNREACHABLE",
          `${this.name} cannot be reached (${reason}). Check the URL, and that PostgreSQL is running.`,
          { cause },
        );
  }
}

export function isUnreachable(error: unknown): error is OffshootError {
  return error instanceof OffshootError && error.code === "UNREACHABLE";
}

/** A column of text that holds JSON. */
export function jsonOf<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  const parsed = z.string().transform((text, { issues }): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      issues.push({ code: "custom", message: "It is no JSON", input: text });
      return z.NEVER;
    }
  });
  return parsed.pipe(schema);
}
