import { ADVICE, POINT_ADVICE, SET_UP_ADVICE } from "@offshoot/session-format/internal/shared";
import { shellWord } from "./safe-text.ts";

const COMMANDS: Record<(typeof ADVICE)[keyof typeof ADVICE], string> = {
  [ADVICE.signIn]: "sign in with /login in `offshoot chat`",
  [ADVICE.importFirst]: "needs `offshoot import` first",
  [ADVICE.chooseFolder]: "name another folder with --cwd",
  [ADVICE.choosePermissions]: "add --permissions allow or --permissions deny",
  [ADVICE.skipBaseline]: "add --no-baseline",
  [ADVICE.startWorker]: "Start one with offshoot worker --database URL",
  [ADVICE.chooseRemote]: "name one with --remote, or a file with --bundle",
  [ADVICE.leaveOutOrAllow]: "add --leave-out PATH for each, or --allow PATH if it is no secret",
  [ADVICE.shareAgain]: "add --again",
  [ADVICE.raisePullLimit]: "raise the limit with --max-mib",
  [ADVICE.forceTakeDown]: "add --force",
  [ADVICE.nameSetUp]: "give it with --setup",
  [ADVICE.collectGarbage]: "run offshoot gc",
  [ADVICE.includeFile]: "add --include <path>",
  [ADVICE.keepCommits]: "merge with --commit --keep-commits",
  [ADVICE.skipHooks]: "add --no-verify",
  [ADVICE.installExtension]: "`offshoot extension install`",
  [ADVICE.installHooks]: "run offshoot hooks install",
};

/** A library's message, with the command or the flag that follows its advice. */
export function withCommands(message: string): string {
  return Object.entries(COMMANDS)
    .reduce((text, [advice, command]) => text.replaceAll(advice, command), message)
    .replace(POINT_ADVICE, "--$<position> $<entryId>")
    .replace(SET_UP_ADVICE, (_, command: string) => `add --setup ${shellWord(command)}`);
}

/** The same for a result's `error`, `warnings` and `problems`. */
export function resultWithCommands(result: object): object {
  const reword = (value: unknown): unknown => {
    if (typeof value === "string") return withCommands(value);
    if (Array.isArray(value)) return value.map(reword);
    return value instanceof Object && "message" in value
      ? { ...value, message: reword(value.message) }
      : value;
  };
  const { error, warnings, problems }: Record<string, unknown> = { ...result };
  return { ...result, error: reword(error), warnings: reword(warnings), problems: reword(problems) };
}
