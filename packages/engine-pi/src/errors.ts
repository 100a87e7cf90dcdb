import { inspect } from "node:util";
import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";

/** pi's errors have no codes. This gives them one, and says what was being done. */
export async function explainPi<Result>(action: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof OffshootError) throw cause;
    throw new OffshootError(
      "ENGINE_FAILED",
      `pi could not ${action}: ${cause instanceof Error ? cause.message : cause}`,
      { cause },
    );
  }
}

export function noModel(): OffshootError {
  return new OffshootError(
    "NO_MODEL",
    `No model is set up. Set a provider's key, such as ANTHROPIC_API_KEY or OPENAI_API_KEY; or ${ADVICE.signIn}; or name a local model in pi's models.json.`,
  );
}

/** For an error that an agent's code threw where nothing could catch it, as from an extension's timer. */
export function uncaught(cause: unknown): OffshootError {
  const frame = cause instanceof Error ? /^\s+(at .*)$/m.exec(cause.stack ?? "")?.[1] : undefined;
  const what = cause instanceof Error ? cause.message : inspect(cause);
  return new OffshootError(
    "ENGINE_FAILED",
    `pi or one of its extensions crashed: ${what}${frame ? ` (${frame})` : ""}. The next prompt starts it afresh.`,
    { cause, detail: cause instanceof Error ? cause.stack : undefined },
  );
}
