import { exportBranch } from "@offshoot/interop";
import { SessionManager } from "@offshoot/session-manager";
import { assistant } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { maskedText, tryForms } from "./masking/forms.ts";

it.each([
  ["forms-1.txt", { secrets: 134, harmless: 85, missed: [] }],
  ["forms-2.txt", { secrets: 97, harmless: 60, missed: [] }],
  [
    "forms-3.txt",
    {
      secrets: 79,
      harmless: 50,
      missed: ["Contraseña: «password»", String.raw`buildConfigField "String", "API_KEY", "\"«hex»\""`],
    },
  ],
  ["forms-4.txt", { secrets: 61, harmless: 42, missed: [] }],
])("masks the secrets of %s, and leaves its harmless forms", async (name, outcome) => {
  expect(await tryForms(name)).toEqual({ ...outcome, falseAlarms: [] });
});

it("masks only the value, and each of many that begin alike wherever it stands", async () => {
  const values = ["q7Zk2Xv9", "q7Zk2Xv9Lm4R", "q7Zk2Xv9Lm4Rt8Bn", "q7Zk2Xv9aaa1"];
  const named = values.map((value) => `?password=${value}&page=2`).join(" ");
  const text = await maskedText(`${values.join("z\n")}z\n${named}`);
  expect(text.replaceAll("[masked secret by its name]", "#")).toBe(
    `#z\n#z\n#z\n#z\n${new Array(4).fill("?password=#&page=2").join(" ")}`,
  );
});

it("finds names among a tool's arguments, and a home path with a colour code in it", async () => {
  const session = SessionManager.inMemory("/home/kim/app");
  const args = {
    command: ["serve", "--password", "marmalade", "--host", "orchard"],
    env: [{ name: "DB_PASSWORD", value: "kingfisher" }],
    tokenType: "Bearer",
    output: "/home/\x1b[31mkim\x1b[0m/app",
  };
  session.appendMessage(
    assistant("", [], { content: [{ type: "toolCall", id: "a", name: "run", arguments: args }] }).message,
  );
  const { text } = await exportBranch(session, { format: "jsonl" });
  expect(JSON.parse(text.split("\n")[1]).message.content[0].arguments).toEqual({
    command: ["serve", "--password", "[masked secret by its name]", "--host", "orchard"],
    env: [{ name: "DB_PASSWORD", value: "[masked secret by its name]" }],
    tokenType: "Bearer",
    output: "~\x1b[0m/app",
  });
});
