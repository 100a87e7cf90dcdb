import { existsSync } from "node:fs";
import { resolvePath } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import { type ProjectFacts, withoutCredentials } from "@offshoot/workspace/internal";
import { Git } from "../git/git.ts";
import { Bundle, bundleHeading } from "./bundle.ts";
import { GitRemote, type RemoteSettings } from "./git-remote.ts";
import type { Transport } from "./transport.ts";

/** The settings of the user's remote that ours does not take. They would have git move refs, or leave objects out. */
const NOT_COPIED = [
  "url",
  "pushurl",
  "fetch",
  "push",
  "mirror",
  "tagopt",
  "prune",
  "prunetags",
  "promisor",
  "partialclonefilter",
];

/** git's settings in a project, in order. */
export class GitSettings {
  readonly #all: [key: string, value: string][];

  private constructor(listing: string) {
    // A key with no value is true.
    this.#all = [...listing.matchAll(/([^\n\0]+)(?:\n([^\0]*))?\0/g)].map(([, key = "", value = "true"]) => [
      key,
      value,
    ]);
  }

  static async of({ root, repository }: ProjectFacts): Promise<GitSettings> {
    // A plain folder may lie in a repository that is not its project.
    const git = new Git({ cwd: root, env: repository ? {} : { GIT_DIR: "none" } });
    const settings = new GitSettings(String(await git.run(["config", "--list", "-z"])));
    if (settings.#all.some(([key, value]) => key === "extensions.objectformat" && value !== "sha1"))
      throw new OffshootError(
        "UNSUPPORTED",
        "Checkpoints are SHA-1 objects, which a SHA-256 repository cannot share. Export the session instead.",
      );
    return settings;
  }

  get remotes(): string[] {
    return [...new Set(this.#all.flatMap(([key]) => /^remote\.(.+)\.(?:url|pushurl)$/.exec(key)?.[1] ?? []))];
  }

  ofRemote(name: string): RemoteSettings {
    const prefix = `remote.${name}.`;
    return this.#all.flatMap(([key, value]) =>
      key.startsWith(prefix) && !key.includes(".", prefix.length)
        ? [[key.slice(prefix.length), value] as const]
        : [],
    );
  }

  /** A URL as git rewrites it, by the longest rule that fits; undefined if none does. */
  rewritten(url: string, rule: "insteadof" | "pushinsteadof"): string | undefined {
    const [best] = this.#all
      .filter(([key, start]) => key.startsWith("url.") && key.endsWith(`.${rule}`) && url.startsWith(start))
      .sort(([, a], [, b]) => b.length - a.length);
    return best && best[0].slice("url.".length, -`.${rule}`.length) + url.slice(best[1].length);
  }
}

/** The one to use when none is named: the remembered one, else `origin`, else the only one. */
export function usualRemote({ remotes }: GitSettings, remembered: string | undefined): string | undefined {
  return (
    remembered ?? (remotes.includes("origin") ? "origin" : remotes.length === 1 ? remotes[0] : undefined)
  );
}

/**
 * @param given A remote's name, a URL, or the path of a repository or a bundle.
 * @param cwd Where a relative path starts.
 */
export function openRemote(
  settings: GitSettings,
  given: string | undefined,
  direction: "push" | "pull",
  cwd: string,
): Transport {
  if (given === undefined) throw noRemote("It is not clear which remote to use", settings);
  const isNamed = settings.remotes.includes(given);
  const path = resolvePath(given, cwd);
  if (!isNamed && bundleHeading(path)) return new Bundle(path);

  const isUrl = /^[^/\\]{2,}:/.test(given) || settings.rewritten(given, "insteadof") !== undefined;
  if (!isNamed && !isUrl && !existsSync(path))
    throw noRemote(
      `${JSON.stringify(withoutCredentials(given))} is no remote of this project's, no URL and no file`,
      settings,
    );
  const own = isNamed ? settings.ofRemote(given) : [["url", isUrl ? given : path] as const];
  const first = (wanted: string): string | undefined => own.find(([key]) => key === wanted)?.[1];
  const pushUrl = direction === "push" ? first("pushurl") : undefined;
  // A push reads from where it writes, since a push URL may be another repository.
  const address = pushUrl ?? first("url") ?? "";
  const forPush = direction === "push" && !pushUrl ? settings.rewritten(address, "pushinsteadof") : undefined;
  const url = forPush ?? settings.rewritten(address, "insteadof") ?? address;
  if (/^(\w+:\/\/|\w+::)?(-|$)/.test(url))
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `${JSON.stringify(withoutCredentials(url))} is not a URL that git can use. Name another remote.`,
    );

  const reached = forPush ?? address;
  const shown = withoutCredentials(url);
  return new GitRemote(
    { kind: "remote", name: isNamed ? given : shown, url: shown },
    isNamed ? given : address,
    [["url", reached], ["pushurl", reached], ...own.filter(([key]) => !NOT_COPIED.includes(key))],
  );
}

function noRemote(problem: string, { remotes }: GitSettings): OffshootError {
  const known =
    remotes.length > 0 ? `Its remotes are ${remotes.join(", ")}` : "The project has no git remote";
  return new OffshootError("NO_REMOTE", `${problem}. ${known}; ${ADVICE.chooseRemote}.`);
}
