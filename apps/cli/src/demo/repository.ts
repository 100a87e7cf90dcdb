import { execFileSync } from "node:child_process";
import { dropGitRedirects, GIT, NO_FILE } from "@offshoot/workspace/internal";

/** The repository's own, so that the demo needs none of the user's, and sets off none of their hooks or signing. */
const SETTINGS = {
  "user.name": "Demo",
  "user.email": "demo@example.com",
  "commit.gpgSign": "false",
  "core.hooksPath": NO_FILE,
  "core.autocrlf": "false",
  "core.excludesFile": NO_FILE,
};

/** Makes a project a git repository with one commit, so that a session's work can be committed there. */
export function makeRepository(cwd: string): void {
  const env = dropGitRedirects({ ...process.env });
  const git = (...args: string[]): unknown => execFileSync(GIT, args, { cwd, env, stdio: "pipe" });
  git("init", "--template=", "--initial-branch=main");
  for (const [name, value] of Object.entries(SETTINGS)) git("config", name, value);
  git("add", ".");
  git("commit", "--message", "Start the API");
}
