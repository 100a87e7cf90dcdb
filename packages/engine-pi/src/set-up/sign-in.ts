import type { AuthEvent, AuthPrompt, ProviderAuthInteraction } from "@earendil-works/pi-ai";
import type { SignInMethod, SignInNote, SignInUser } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { discoverModels } from "../models.ts";
import { openCredentials, requireKeyShape, saveKey } from "./credentials.ts";
import type { LoadedPi } from "./with-pi.ts";

/** Runs the flow that pi's `/login` runs. */
export async function signIn(
  pi: LoadedPi,
  id: string,
  method: SignInMethod,
  user: SignInUser,
): Promise<void> {
  const { agentDir, modelRuntime, settingsManager } = pi;
  // Before the user has gone to any trouble.
  const credentials = openCredentials(agentDir);
  const { oauth, apiKey } = modelRuntime.getProvider(id)?.auth ?? {};
  const interaction = interactionWith(user, pi, method);
  if (method === "oauth" && oauth) {
    const getDeviceId = (): string => settingsManager.getOrCreateDeviceId();
    await modelRuntime.login(id, method, interaction, { getDeviceId });
    await settingsManager.flush();
  } else if (method === "api_key" && apiKey?.login) {
    const credential = await apiKey.login(interaction);
    user.signal.throwIfAborted();
    if (credential.key === "")
      throw new OffshootError("INVALID_ARGUMENT", "The key is empty, so nothing was saved.");
    await saveKey(credentials, id, credential);
    await modelRuntime.refresh({ providers: [id], allowNetwork: false });
  } else {
    const way = method === "oauth" ? "has a sign-in" : "takes a key";
    throw new OffshootError("INVALID_ARGUMENT", `pi knows no provider ${JSON.stringify(id)} that ${way}.`);
  }
  // Some providers list their models only to those who have signed in.
  await discoverModels(modelRuntime, id);
}

export async function signOut({ agentDir }: LoadedPi, id: string): Promise<void> {
  const credentials = openCredentials(agentDir);
  if (!(await credentials.list()).some(({ providerId }) => providerId === id))
    throw new OffshootError("NOT_FOUND", `pi has stored no key or sign-in for ${JSON.stringify(id)}.`);
  await credentials.delete(id);
}

function interactionWith(
  user: SignInUser,
  { keys }: LoadedPi,
  method: SignInMethod,
): ProviderAuthInteraction {
  return {
    signal: user.signal,
    notify: (event) => {
      const note = noteOf(event);
      // A flow can be an extension's, and a link could otherwise be a script.
      const links = note.links.filter(({ url }) => /^https?:$/.test(URL.parse(url)?.protocol ?? ""));
      user.tell({ ...note, message: keys.hide(note.message), links });
    },
    prompt: async (prompt: AuthPrompt) => {
      const { type, message, signal = user.signal } = prompt;
      const details =
        prompt.type === "select"
          ? { options: prompt.options.map(({ id, label }) => ({ id, label })) }
          : { placeholder: prompt.placeholder };
      const withdrawn = AbortSignal.any([signal, user.signal]);
      const answer = (await user.ask({ type, message: keys.hide(message), ...details }, withdrawn)).trim();
      if (type === "secret" || type === "manual_code") keys.add(answer);
      if (type === "secret" && method === "api_key") requireKeyShape(answer);
      return answer;
    },
  };
}

function noteOf(event: AuthEvent): SignInNote {
  switch (event.type) {
    case "auth_url":
      return { message: event.instructions ?? "Sign in on this page.", links: [{ url: event.url }] };
    case "device_code":
      return {
        message: "Enter this code on the provider's page.",
        links: [{ url: event.verificationUri }],
        code: event.userCode,
      };
    case "info":
      return { message: event.message, links: (event.links ?? []).map(({ url, label }) => ({ url, label })) };
    default:
      return { message: event.message, links: [] };
  }
}
