import { shellWord } from "@offshoot/disk";
import { expect, it, onTestFinished, vi } from "vitest";

it.each([
  ["0a1b2c3d", "0a1b2c3d"],
  ["C:\\Users\\O'Neil & co\\a.jsonl", `"C:\\Users\\O'Neil & co\\a.jsonl"`],
  ["@1", '"@1"'],
  ["C:\\it's $(calc)", "'C:\\it''s $(calc)'"],
  ["a\x1b[2Jb", "ab"],
])("on Windows, %j is pasted as %s", (text, word) => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => platform.mockRestore());
  expect(shellWord(text)).toBe(word);
});
