import { homedir } from "node:os";
import { join } from "node:path";
import type { Script } from "@offshoot/scripted-model";
import { onTestFinished } from "vitest";
import { type Reply, type ScriptedModel, serveScriptedModel } from "./scripted-model.ts";

/** The scripted model, in the test's home folder and for the length of the test. */
export async function startScriptedModel(
  replies: Reply[] = [],
  settings: object = {},
  script?: Script,
): Promise<ScriptedModel> {
  const model = await serveScriptedModel(join(homedir(), ".pi", "agent"), replies, settings, script);
  onTestFinished(model.close);
  return model;
}
