// What an engine offers so that its models can be set up from outside, with no terminal.

/** No method gives a key back, in a result or in an error. */
export interface EngineSetUp {
  listProviders(): Promise<Providers>;
  /** Runs the provider's own flow, and stores what it yields. */
  signIn(provider: string, method: SignInMethod, user: SignInUser): Promise<void>;
  /** Forgets the provider's stored key or sign-in. */
  signOut(provider: string): Promise<void>;
  addServer(server: ModelServer, signal: AbortSignal): Promise<void>;
  /** Forgets a server, with its key. */
  removeServer(provider: string): Promise<void>;
  setDefaultModel(provider: string, modelId: string): Promise<void>;
  /** What an agent that starts in this folder loads, and what it fails to. */
  listResources(cwd: string): Promise<Resources>;
}

export type SignInMethod = "oauth" | "api_key";

export interface Providers {
  providers: Provider[];
  /** As the user's settings name it. It may not be available. */
  defaultModel: { provider: string; modelId: string } | null;
  /** The folder that holds the keys and the settings. */
  folder: string;
  /** What could not be read or loaded. */
  problems: string[];
}

export interface Provider {
  id: string;
  name: string;
  methods: { type: SignInMethod; name: string }[];
  /** What it is set up with. Absent if it is not set up. */
  source?: "sign_in" | "key" | "environment" | "settings";
  /** For the source `environment`: the variable's name. */
  variable?: string;
  /** Set for a server that the user has added: its scheme, host and port. */
  origin?: string;
  /** Those that can be used now, the provider's usual one first. */
  models: { id: string; name: string }[];
}

/** A server that speaks OpenAI's Chat Completions protocol, such as Ollama, LM Studio or vLLM. */
export interface ModelServer {
  /** The provider's id from here on. */
  name: string;
  baseUrl: string;
  key?: string;
  /** Without these, the server is asked. */
  models?: string[];
}

/** The person who is signing in. */
export interface SignInUser {
  /** Aborts when they give up. */
  signal: AbortSignal;
  /** Rejects when `withdrawn` aborts, as when the browser has delivered the code that was asked for. */
  ask(question: SignInQuestion, withdrawn: AbortSignal): Promise<string>;
  tell(note: SignInNote): void;
}

export interface SignInQuestion {
  type: "text" | "secret" | "select" | "manual_code";
  message: string;
  placeholder?: string;
  /** For `select`. The answer is one's `id`. */
  options?: { id: string; label: string }[];
}

export interface SignInNote {
  message: string;
  /** Pages to open. */
  links: { url: string; label?: string }[];
  /** To be typed there. */
  code?: string;
}

export interface Resources {
  skills: Resource[];
  extensions: Resource[];
  /** Prompt templates. */
  prompts: Resource[];
  problems: { message: string; path?: string; isFatal: boolean }[];
}

export interface Resource {
  name: string;
  description?: string;
  path: string;
  scope: "user" | "project" | "built-in";
}
