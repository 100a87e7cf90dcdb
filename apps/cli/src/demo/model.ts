import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type ModelRequest, type Reply, serveScript } from "@offshoot/scripted-model";
import { contentText } from "@offshoot/session-format";
import { writeFiles } from "./project.ts";
import { MERGE_SUMMARY, OTHERWISE, SCENES, SUMMARY } from "./scenes.ts";

const CHARACTERS_PER_TOKEN = 4;
/** Made up, in dollars for a million tokens, so that there are costs to compare. */
const PRICES = { small: [1, 5], large: [5, 25] };

const EXTENSION = `export default function (pi) {
  pi.registerCommand("review", {
    description: "Ask a question, as an extension can",
    handler: async (_, { ui }) => {
      const choice = await ui.select("What should the review look at?", ["Correctness", "Memory", "Naming"]);
      ui.notify(choice ? "You chose " + choice + "." : "The review was cancelled.");
    },
  });
}
`;

export interface DemoModel {
  /** Milliseconds between words. */
  pace: number;
  close(): void;
}

/** Starts the scripted model, and sets pi up for it in `agentDir`. */
export async function startDemoModel(agentDir: string, projects: readonly string[]): Promise<DemoModel> {
  const { provider, close } = await serveScript((request) => {
    const reply = nextReply(request, projects);
    const tokensIn = (value: unknown): number =>
      Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
    return { pace: model.pace, tokens: { input: tokensIn(request), output: tokensIn(reply) }, ...reply };
  });
  const model = { pace: 0, close };

  const models = Object.entries(PRICES).map(([size, [input, output]]) => ({
    id: `scripted-${size}`,
    name: `Scripted demo model (${size})`,
    input: ["text", "image"],
    reasoning: true,
    cost: { input, output, cacheRead: 0, cacheWrite: 0 },
  }));
  const settings = {
    defaultProvider: "demo",
    defaultModel: "scripted-large",
    retry: { enabled: false },
    // So that even these short sessions have something to compact.
    compaction: { keepRecentTokens: 100 },
  };
  writeFiles(agentDir, {
    "models.json": JSON.stringify({ providers: { demo: { ...provider, models } } }),
    "settings.json": JSON.stringify(settings),
    "extensions/review.js": EXTENSION,
  });
  return model;
}

function nextReply({ messages, tools }: ModelRequest, projects: readonly string[]): Reply {
  if (!tools?.length)
    return contentText(messages[0]?.content).includes("being merged") ? MERGE_SUMMARY : SUMMARY;
  // Selected code reaches a model as one more user message, after the prompt.
  const promptAt = messages.findLastIndex(
    ({ role, content }) => role === "user" && !contentText(content).startsWith("The user selected lines"),
  );
  // As a real model would, it learns of a move to a worktree from what it is told.
  const moves = messages.flatMap(
    ({ content }) => /the working directory is now (.*?)\. Paths/.exec(contentText(content))?.[1] ?? [],
  );
  // pi's system prompt has forward slashes on Windows too.
  const isNamed = (project: string): boolean =>
    contentText(messages[0]?.content).includes(project.replaceAll("\\", "/"));
  const folder = moves.at(-1) ?? projects.find(isNamed) ?? "";
  const prompt = contentText(messages[promptAt]?.content);
  const replies = SCENES.find(({ fits }) => fits.test(prompt))?.replies({
    prompt,
    read: (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path), "utf8") : undefined),
    lastResult: contentText(messages.at(-1)?.content),
  });
  return replies?.[messages.slice(promptAt).filter(({ role }) => role === "assistant").length] ?? OTHERWISE;
}
