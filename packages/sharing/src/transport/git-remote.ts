// A git remote. git is never given its name or URL as an argument: its settings are copied to a remote of ours, through
// the environment. That one has no refspecs, so no ref of the user's can be pushed, fetched or moved.
import { OffshootError } from "@offshoot/session-format";
import { LIMITS } from "../format/limits.ts";
import { SESSION_ID } from "../format/manifest.ts";
import type { GitCall } from "../git/git.ts";
import type { Mirror } from "./mirror.ts";
import {
  type Destination,
  type Listing,
  type OnTransfer,
  SESSION_REFS,
  type Transport,
  type Update,
} from "./transport.ts";

const OUR_REMOTE = "offshoot-sharing";
/** Few enough for a command line on any system. */
const REFS_AT_ONCE = 50;
/** How git, and the hosts, say that someone else moved the ref first. */
const LOST_RACE =
  /stale info|fetch first|non-fast-forward|\block\b|failed to update|incorrect old value|already exists/;
const FETCH = [
  // A pack stays as small as it came until it has been checked.
  ...["fetch.unpackLimit=1", `core.alternateRefsPrefixes=${SESSION_REFS}`, "fetch.bundleURI="].flatMap(
    (each) => ["-c", each],
  ),
  ...["fetch", "--progress", "--no-tags", "--no-prune", "--no-recurse-submodules", "--no-write-fetch-head"],
  ...["--no-auto-gc", "--no-write-commit-graph", "--stdin", OUR_REMOTE],
];
const PUSH = [
  "push",
  "--porcelain",
  "--progress",
  "--no-verify",
  "--no-follow-tags",
  "--recurse-submodules=no",
];

/** Keys under `remote.<name>.`, and their values. */
export type RemoteSettings = readonly (readonly [key: string, value: string])[];

/** Adds our remote to whatever settings the environment already gives git. */
function environmentFor(settings: RemoteSettings): NodeJS.ProcessEnv {
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  return Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(first + settings.length)],
    ...settings.flatMap(([key, value], place) => [
      [`GIT_CONFIG_KEY_${first + place}`, `remote.${OUR_REMOTE}.${key}`],
      [`GIT_CONFIG_VALUE_${first + place}`, value],
    ]),
  ]);
}

export class GitRemote implements Transport {
  readonly destination: Destination;
  readonly given: string;
  readonly #env: NodeJS.ProcessEnv;

  constructor(destination: Destination, given: string, settings: RemoteSettings) {
    this.destination = destination;
    this.given = given;
    this.#env = environmentFor(settings);
  }

  async list({ git }: Mirror): Promise<Listing> {
    const patterns = ["HEAD", "refs/heads/*", `${SESSION_REFS}*`];
    const { ok, stdout, stderr } = await git.attempt(["ls-remote", OUR_REMOTE, ...patterns], this.#call());
    if (!ok) throw this.#failed("read", stderr);
    const listing: Listing = { sessions: new Map(), branches: new Map() };
    for (const [, tip = "", ref = ""] of String(stdout).matchAll(/^([0-9a-f]{40})\t(\S+)$/gm)) {
      const id = ref.slice(SESSION_REFS.length);
      if (ref.startsWith(SESSION_REFS) && SESSION_ID.test(id)) listing.sessions.set(id, tip);
      else if (ref === "HEAD" || ref.startsWith("refs/heads/")) listing.branches.set(ref, tip);
    }
    if (listing.sessions.size <= LIMITS.sessions) return listing;
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `${this.destination.name} has over ${LIMITS.sessions} sessions, which is more than one remote may. Use another.`,
    );
  }

  async fetch({ git }: Mirror, refs: readonly string[], call: GitCall): Promise<void> {
    // A small pack can claim an object of any size.
    const env = { ...call.env, GIT_ALLOC_LIMIT: String(4 * LIMITS.fileBytes) };
    const { ok, stderr } = await git.attempt(
      FETCH,
      this.#call({ ...call, env, input: `${refs.join("\n")}\n` }),
    );
    if (!ok) throw this.#failed("fetch from", stderr);
  }

  async send({ git }: Mirror, updates: readonly Update[], onProgress: OnTransfer): Promise<string[]> {
    const lost: string[] = [];
    for (let start = 0; start < updates.length; start += REFS_AT_ONCE) {
      const some = updates.slice(start, start + REFS_AT_ONCE);
      const { ok, stdout, stderr } = await git.attempt(
        [
          ...PUSH,
          ...some.map(
            ({ sessionId, expected = "" }) => `--force-with-lease=${SESSION_REFS}${sessionId}:${expected}`,
          ),
          OUR_REMOTE,
          ...some.map(({ sessionId, tip }) => `${tip}:${SESSION_REFS}${sessionId}`),
        ],
        this.#call({ onProgress }),
      );
      const refusals = [...String(stdout).matchAll(/^!\t\w+:refs\/offshoot\/sessions\/(\S+)\t(.*)$/gm)];
      const reasons = refusals.map(([, , reason = ""]) => reason);
      if (!ok && (reasons.length === 0 || !reasons.every((reason) => LOST_RACE.test(reason))))
        throw this.#failed("push to", [...new Set(reasons), stderr].join("\n"));
      lost.push(...refusals.map(([, sessionId = ""]) => sessionId));
    }
    return lost;
  }

  #call(call: GitCall = {}): GitCall {
    return { ...call, env: { ...this.#env, ...call.env }, isTransfer: true };
  }

  #failed(action: string, said: string): OffshootError {
    const advice =
      /terminal prompts disabled|Authentication failed|Permission denied \(|Host key verification/.test(said)
        ? "It needs credentials that git does not have. Sign in as you would for git push, or set up a credential helper."
        : "Check that git itself can, and try again.";
    return new OffshootError("REMOTE_FAILED", `git could not ${action} ${this.destination.url}. ${advice}`, {
      detail: said.trim(),
    });
  }
}
