import type { DriverSession } from "@offshoot/runtime";

const OTHER = "Something else…";

export interface Choice {
  question: string;
  options?: { label: string; description?: string | undefined }[] | null | undefined;
}

/** Puts a model's own question to the user, who may also type an answer. Undefined if none is given. */
export async function askChoice(
  ask: DriverSession["ask"],
  { question, options }: Choice,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (options?.length) {
    const message = options
      .flatMap(({ label, description }) => (description ? `${label}: ${description}` : []))
      .join("\n");
    const labels = [...options.map(({ label }) => label), OTHER];
    const { value } = await ask({ method: "select", title: question, message, options: labels }, signal);
    if (value !== OTHER) return value;
  }
  return (await ask({ method: "input", title: question }, signal)).value;
}
