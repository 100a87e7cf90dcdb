import { OffshootError } from "@offshoot/session-format";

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
    "No model is set up. Set a provider's key, such as ANTHROPIC_API_KEY or OPENAI_API_KEY; or sign in with /login in `offshoot chat`; or name a local model in pi's models.json.",
  );
}
