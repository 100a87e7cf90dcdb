import { parseSession } from "@offshoot/session-format";
import { ADVICE, pointAdvice } from "@offshoot/session-format/internal/shared";
import { expect, it } from "vitest";
import { resultWithCommands } from "../src/terminal/advice.ts";

it("a library's error names no command", () => {
  expect(() => parseSession("")).toThrow(/needs importing first\.$/);
});

it("the command line names its own commands and flags", () => {
  expect(
    resultWithCommands({
      error: `The nearest point with one is the start of turn 1: ${pointAdvice("before", "0000000a")}`,
      warnings: [`Free some space, or ${ADVICE.collectGarbage}.`],
      problems: [{ code: "NOT_A_SESSION", message: `It ${ADVICE.importFirst}.` }],
      text: ADVICE.signIn,
    }),
  ).toEqual({
    error: "The nearest point with one is the start of turn 1: --before 0000000a",
    warnings: ["Free some space, or run offshoot gc."],
    problems: [{ code: "NOT_A_SESSION", message: "It needs `offshoot import` first." }],
    text: ADVICE.signIn,
  });
});
