import { join } from "node:path";
import { type ModelRequest, type Reply, serveScript } from "@offshoot/scripted-model";
import { writeFile } from "./scratch.ts";

export type { Reply };

export interface ScriptedModel {
  /** Replies still to be given. When there are none, it says "ok". */
  replies: Reply[];
  requests: ModelRequest[];
  close(): void;
}

/** A list of replies, set up as pi's only provider in `agentDir`, with the models `scripted/one` and `scripted/two`. */
export async function serveScriptedModel(
  agentDir: string,
  replies: Reply[] = [],
  settings: object = {},
): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const { provider, close } = await serveScript((request) => {
    requests.push(request);
    return replies.shift() ?? { text: "ok" };
  });
  const models = ["one", "two"].map((id) => ({ id, input: ["text", "image"], reasoning: id === "two" }));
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
