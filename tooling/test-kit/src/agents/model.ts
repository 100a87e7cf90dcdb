import { createServer, type Server } from "node:http";
import { type ProviderRequest, type Reply, scriptedProviders } from "@offshoot/scripted-model";

export type AgentScript = (request: ProviderRequest) => Reply;

export interface AgentModel {
  /** Replies still to be given. When there are none, `script` answers. */
  replies: Reply[];
  script: AgentScript;
  /** The requests of turns, oldest first. Those with no tools, such as for a title, are in `asides`. */
  requests: ProviderRequest[];
  asides: ProviderRequest[];
  /** Why each request was refused that the real provider would refuse. */
  rejected: string[];
  /** The key or token that each request came with. */
  keys: string[];
}

/** The call that runs a shell command, in the tool that this request offers for it. */
export function shellCall({ tools }: ProviderRequest, command: string): Reply["call"] {
  // Codex's newer models have one tool, which runs JavaScript that calls the others.
  const script = `text((await tools.exec_command(${JSON.stringify({ cmd: command, login: false })})).output)`;
  if (tools.includes("exec")) return { name: "exec", arguments: { script } };
  return tools.includes("exec_command")
    ? { name: "exec_command", arguments: { cmd: command, login: false } }
    : { name: tools.includes("bash") ? "bash" : "Bash", arguments: { command } };
}

/** If a line of the prompt begins with `$ `, it runs the rest as a shell command and then says "did". Else it says "ok". */
export const runsDollarLines: AgentScript = (request) => {
  const { history } = request;
  const fresh = history.slice(history.findLastIndex(({ role }) => role === "assistant") + 1);
  // What an agent adds by itself is in tags.
  const typed = fresh.findLast(
    ({ role, kind, text }) => role === "user" && kind === "text" && !text.startsWith("<"),
  );
  const command = typed?.text.match(/(?<=^\$ ).*/gm)?.at(-1);
  if (command) return { call: shellCall(request, command) };
  return { text: fresh.some(({ kind }) => kind === "result") ? "did" : "ok" };
};

export function agentModel(): [AgentModel, Server] {
  const model: AgentModel = {
    replies: [],
    script: runsDollarLines,
    requests: [],
    asides: [],
    rejected: [],
    keys: [],
  };
  const listener = scriptedProviders({
    reply(request) {
      if (request.tools.length === 0) {
        model.asides.push(request);
        return { text: "gist" };
      }
      model.requests.push(request);
      return model.replies.shift() ?? model.script(request);
    },
    onRejected: (reason) => model.rejected.push(reason),
  });
  const server = createServer(listener).on("request", ({ headers }) => {
    const key = headers["x-api-key"] ?? headers.authorization?.replace("Bearer ", "");
    if (key) model.keys.push(String(key));
  });
  return [model, server];
}
