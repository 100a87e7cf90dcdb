// What Offshoot keeps in the workers' database, beside pg-boss's queues. See docs/formats.md.

/** The format's version is in both names, so releases that differ in it share a database without meeting. */
export const SCHEMA = "offshoot_v1";
export const QUEUE_SCHEMA = "offshoot_v1_queue";

/** A worker that has said nothing for this long is taken for lost. */
export const SILENCE_SECONDS = 15;
/** A race that nobody has followed for this long is removed. */
export const KEPT_DAYS = 30;

/** Conditions, for a query that has the table under its own name. */
export const IS_OUT_OF_MONEY: string = `(SELECT coalesce(sum(cost), 0) FROM ${SCHEMA}.tries t WHERE t.race = races.id) >= races.budget`;
export const isRecent = (time: string): string => `${time} > now() - interval '${SILENCE_SECONDS} seconds'`;

/** JSON is kept as text, since `jsonb` refuses some characters that a program can print. */
export const CREATE_TABLES: string = `
  SELECT pg_advisory_xact_lock(hashtext('${SCHEMA}'));
  CREATE SCHEMA IF NOT EXISTS ${SCHEMA};
  CREATE TABLE IF NOT EXISTS ${SCHEMA}.races (
    id uuid PRIMARY KEY,
    task text NOT NULL,
    session_id text NOT NULL,
    tip text NOT NULL,
    concurrency integer NOT NULL,
    budget float8 NOT NULL,
    stopped boolean NOT NULL DEFAULT false,
    followed timestamptz NOT NULL DEFAULT now()
  );
  CREATE TABLE IF NOT EXISTS ${SCHEMA}.attempts (
    race uuid REFERENCES ${SCHEMA}.races ON DELETE CASCADE,
    number integer,
    queue text NOT NULL,
    job uuid NOT NULL,
    given_order text NOT NULL,
    state text NOT NULL DEFAULT 'held' CHECK (state IN ('held', 'queued', 'ended')),
    try integer NOT NULL DEFAULT 0,
    PRIMARY KEY (race, number)
  );
  CREATE TABLE IF NOT EXISTS ${SCHEMA}.tries (
    race uuid REFERENCES ${SCHEMA}.races ON DELETE CASCADE,
    number integer,
    try integer,
    seen timestamptz DEFAULT now(),
    cost float8 NOT NULL DEFAULT 0,
    revision integer NOT NULL DEFAULT 0,
    events text NOT NULL DEFAULT '[]',
    tip text,
    PRIMARY KEY (race, number, try)
  );
  CREATE TABLE IF NOT EXISTS ${SCHEMA}.parts (
    race uuid REFERENCES ${SCHEMA}.races ON DELETE CASCADE,
    tip text,
    place integer,
    bytes bytea NOT NULL,
    PRIMARY KEY (race, tip, place)
  );
  CREATE TABLE IF NOT EXISTS ${SCHEMA}.workers (
    id uuid PRIMARY KEY,
    queues text[] NOT NULL,
    seen timestamptz NOT NULL
  );`;
