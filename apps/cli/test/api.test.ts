import { expect, it } from "vitest";
import { buildProgram } from "../src/program.ts";

function describeCommand(command, above = "") {
  const name = `${above} ${command.name()}`.trim();
  const options = command.options.map(
    ({ flags, argChoices }) => `  ${flags}${argChoices ? `: ${argChoices.join(", ")}` : ""}\n`,
  );
  return [
    `${name} ${command.usage()}\n`,
    ...options,
    ...command.commands.map((each) => describeCommand(each, name)),
  ].join("");
}

it("the commands and flags are as reported", async () => {
  await expect(describeCommand(buildProgram(""))).toMatchFileSnapshot("../../../api/cli.txt");
});

it("every command's help has examples", () => {
  const { commands } = buildProgram("");
  expect(commands.length).toBeGreaterThan(30);
  for (const command of commands) {
    const written = [];
    command.configureOutput({ writeOut: (text) => written.push(text) }).outputHelp();
    expect(written.join("")).toContain(`Examples:\n  offshoot ${command.name()}`);
  }
});
