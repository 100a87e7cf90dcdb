/** Colours, titles and links that programs send to terminals. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds
const TERMINAL_CODES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))/g;

export function withoutTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODES, "");
}
