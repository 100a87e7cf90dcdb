/**
 * Advice that a program can make exact, by naming its own command in its place. These are phrases and not fields of
 * an error, since a message also travels as plain text: in a warning, a list of problems or a race's record.
 */
export const ADVICE = {
  signIn: "sign in on the Agents page of the web app",
  importFirst: "needs importing first",
  choosePermissions: "choose whether to allow or deny all requests",
  skipBaseline: "skip the check on the starting files",
  startWorker: "Start one for that database",
  chooseFolder: "choose another folder for the new session",
  chooseRemote: "name a git remote or a URL",
  leaveOutOrAllow: "leave those files out, or allow them",
  shareAgain: "ask to share it again",
  raisePullLimit: "raise the limit of the pull",
  forceTakeDown: "force the take-down",
  nameSetUp: "name a set-up command",
  collectGarbage: "collect Offshoot's garbage",
  includeFile: "include it by its path",
  keepCommits: "commit with the merge and keep the fork's commits",
  skipHooks: "skip git's hooks",
  installExtension: "Offshoot's extension is installed in pi",
  installHooks: "install Offshoot's hooks",
} as const;

/** Names a point at the end of a message, as `POINT_ADVICE` finds it. */
export function pointAdvice(position: "before" | "at", entryId: string): string {
  return `${position} entry ${entryId}`;
}

export const POINT_ADVICE: RegExp = /(?<=: )(?<position>before|at) entry (?<entryId>\S+)$/;

/** Names a set-up command at the end of a message, as `SET_UP_ADVICE` finds it. */
export function setUpAdvice(command: string): string {
  return `name this set-up command: ${command}`;
}

export const SET_UP_ADVICE: RegExp = /name this set-up command: (.+)$/;
