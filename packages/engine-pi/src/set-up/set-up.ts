import type { EngineSetUp } from "@offshoot/runtime";
import { listProviders, setDefaultModel } from "./providers.ts";
import { listResources } from "./resources.ts";
import { addServer, removeServer } from "./servers.ts";
import { signIn, signOut } from "./sign-in.ts";
import { withPi } from "./with-pi.ts";

/** Each call loads pi's files afresh, since pi itself or an editor may have changed them. */
export function piSetUp(agentDir: string, isTrusted: boolean | undefined): EngineSetUp {
  const own = { agentDir };
  return {
    listProviders: () => withPi("list its providers", own, listProviders),
    signIn: (provider, method, user) => withPi("sign in", own, (pi) => signIn(pi, provider, method, user)),
    signOut: (provider) => withPi("sign out", own, (pi) => signOut(pi, provider)),
    addServer: (server, signal) => withPi("add the server", own, (pi) => addServer(pi, server, signal)),
    removeServer: (provider) => withPi("remove the server", own, (pi) => removeServer(pi, provider)),
    setDefaultModel: (provider, modelId) =>
      withPi("save its default model", own, (pi) => setDefaultModel(pi, provider, modelId)),
    listResources: (cwd) =>
      withPi("load its skills and extensions", { agentDir, project: { cwd, isTrusted } }, listResources),
  };
}
