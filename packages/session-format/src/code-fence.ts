/** A run of backticks that is longer than any in the text, so that the text cannot end it. */
export function ticksFor(text: string, fewest: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}

/** Some text as a Markdown code block. */
export function fenced(text: string, language = ""): string {
  const ticks = ticksFor(text, 3);
  return `${ticks}${language}\n${text}\n${ticks}`;
}
