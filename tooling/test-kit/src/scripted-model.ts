import { join } from "node:path";
import { type ModelRequest, type Reply, type Script, serveScript } from "@offshoot/scripted-model";
import { writeFile } from "./scratch.ts";

export type { Reply };

export interface ScriptedModel {
  /** Replies still to be given. When there are none, it says "ok". */
  replies: Reply[];
  requests: ModelRequest[];
  close(): void;
}

/** Runs each prompt as a shell command, then says "did". It fails on "fail", and sums anything up as "gist". */
export const runsPrompts: Script = ({ messages, tools }) => {
  if (!tools?.length) return { text: "gist" };
  const last = messages.at(-1);
  if (last?.role === "tool") return { text: "did" };
  const command = Array.isArray(last?.content) ? last.content[0].text : last?.content;
  return command === "fail" ? { status: 400 } : { call: { name: "bash", arguments: { command } } };
};

/** A list of replies and then a script, set up as pi's only provider in `agentDir`, with the models `scripted/one` and `scripted/two`. */
export async function serveScriptedModel(
  agentDir: string,
  replies: Reply[] = [],
  settings: object = {},
  script?: Script,
): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const { provider, close } = await serveScript((request) => {
    requests.push(request);
    return replies.shift() ?? script?.(request) ?? { text: "ok" };
  });
  const models = ["one", "two"].map((id, index) => ({
    id,
    input: ["text", "image"],
    reasoning: id === "two",
    // A cent for each reply of the first, and two of the second.
    ...(script && { cost: { input: 1000 * (index + 1), output: 0, cacheRead: 0, cacheWrite: 0 } }),
  }));
  writeFile(
    join(agentDir, "models.json"),
    JSON.stringify({ providers: { scripted: { ...provider, models } } }),
  );
  writeFile(
    join(agentDir, "settings.json"),
    JSON.stringify({
      defaultProvider: "scripted",
      defaultModel: "one",
      retry: { enabled: false },
      ...settings,
    }),
  );
  return { replies, requests, close };
}
