/** At most `length` characters, the last an ellipsis if any were cut. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff ]$/, "")}…`;
}

/** As `clip`, on one line. Of a long text, only the start is looked at. */
export function oneLine(text: string, length: number): string {
  return clip(
    text
      .trimStart()
      .slice(0, length * 4)
      .replace(/\s+/g, " ")
      .trim(),
    length,
  );
}
