import { askGit } from "./git.ts";

export type GitFacts = {
  /** Absent in a repository with no commits. */
  commit?: string;
  /** Absent on a detached head. */
  branch?: string;
  /** The URL of `origin`, else of the first remote, without credentials. */
  repoUrl?: string;
};

/** What is checked out in a folder now. Undefined outside a repository, or where git is not installed. */
export function readGitFacts(cwd: string): GitFacts | undefined {
  // Starting git is most of the cost of a small fork, so the usual case asks for both at once.
  const [commit, head] =
    askGit(cwd, ["rev-parse", "HEAD", "--symbolic-full-name", "HEAD", "--"])?.split("\n") ?? [];
  const branch = /^refs\/heads\/(.+)/.exec(
    head ?? askGit(cwd, ["symbolic-ref", "--quiet", "HEAD"]) ?? "",
  )?.[1];
  if (!commit && !branch) return undefined;

  const remotes = askGit(cwd, ["config", "--get-regexp", String.raw`^remote\..*\.url$`])?.split("\n") ?? [];
  const remote = remotes.find((line) => line.startsWith("remote.origin.url ")) ?? remotes[0];
  const repoUrl = remote && withoutCredentials(remote.slice(remote.indexOf(" ") + 1));
  return { ...(commit && { commit }), ...(branch && { branch }), ...(repoUrl && { repoUrl }) };
}

/** Works on the text, because git takes URLs that `URL` refuses, such as a password with a slash in it. */
export function withoutCredentials(url: string): string {
  const [, scheme, rest] = /^([\w+.:-]+:\/\/)(.*)$/.exec(url) ?? [];
  if (scheme === undefined || rest === undefined) return url.replace(/^([^/@:]+):[^/]*@/, "$1@");
  if (scheme === "file://") return url;
  const at = rest.lastIndexOf("@");
  // Over SSH the user is part of the address. Over HTTP it is often a token.
  const user = scheme.includes("ssh") && at > 0 ? `${rest.slice(0, at).split(":")[0]}@` : "";
  return scheme + user + rest.slice(at + 1).replace(/[?#].*$/, "");
}
