import { join } from "node:path";
import { conversation, scratchFolder, sessionText } from "@offshoot/test-kit";
import { chromiumPath, launchChromium } from "@offshoot/test-kit/chromium";
import { build } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { ID, startServer } from "./server.ts";

async function bundle(entry, name) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, lib: { entry, name, formats: ["iife"] } },
  });
  return output[0].code;
}

it.skipIf(!chromiumPath)(
  "a page signs in, then prompts, listens and forks with the client, and parses a session",
  async () => {
    const { server } = await startServer();
    const browser = await launchChromium(scratchFolder());
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    expect((await page.goto(server.url)).status()).toBe(401);
    await page.goto(server.signInUrl);
    expect(page.url()).toBe(`${server.url}/`);
    await page.addScriptTag({
      content: await bundle(join(import.meta.dirname, "../dist/client.js"), "client"),
    });
    await page.addScriptTag({
      content: await bundle(
        join(import.meta.dirname, "../node_modules/@offshoot/session-format/dist/index.js"),
        "format",
      ),
    });

    const outcome = await page.evaluate(`(async () => {
    const agent = client.agentClient("${ID}");
    const events = agent.events();
    await events.next();
    await agent.post({ type: "prompt", message: "hi" });
    for await (const { type } of events) if (type === "prompt_done") break;
    const { newSessionId } = await agent.post({ cmd: "fork" });
    const { text } = await client.sendAgentCommand(newSessionId, { type: "get_last_assistant_text" });
    return [text, format.parseSession(${JSON.stringify(sessionText(conversation(6)))}).tree.turns().length];
  })()`);
    expect(outcome).toEqual(["re:hi", 3]);
  },
);
