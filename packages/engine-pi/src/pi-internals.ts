// Steps of pi's own start-up that its package does not export. They are loaded by path, from the pinned
// version, and one that has moved fails here by name.
import { createRequire } from "node:module";
import type { CredentialStore } from "@earendil-works/pi-ai";
import type {
  InlineExtension,
  LoadExtensionsResult,
  ModelRuntime,
  ProjectTrustContext,
  ProjectTrustStore,
  SessionEntry,
  SettingsManager,
} from "@earendil-works/pi-coding-agent";
import * as z from "zod";
import { piFile } from "./pi-files.ts";

async function load<Shape extends z.ZodRawShape>(
  file: string,
  shape: Shape,
): Promise<z.output<z.ZodObject<Shape>>> {
  return z.object(shape).parse(await import(piFile(file).href));
}

function callable<Signature>(): z.ZodType<Signature> {
  return z.custom<Signature>((value) => typeof value === "function");
}

interface TrustQuestion {
  cwd: string;
  trustStore: ProjectTrustStore;
  defaultProjectTrust: ReturnType<SettingsManager["getDefaultProjectTrust"]>;
  extensionsResult: LoadExtensionsResult;
  projectTrustContext: ProjectTrustContext;
  onExtensionError(message: string): void;
}

/** What we use of undici's `Dispatcher`. */
type Dispatch = (request: object, handler: unknown) => boolean;
interface Dispatcher {
  compose(intercept: (dispatch: Dispatch) => Dispatch): Dispatcher;
}

interface PiInternals {
  allToolNames: Set<string>;
  AuthStorage: { create(path: string): CredentialStore };
  builtInExtensions: InlineExtension[];
  clearConfigValueCache(): void;
  configureHttpDispatcher(): void;
  DEFAULT_TOOL_NAMES: string[];
  defaultModelPerProvider: Record<string, string>;
  detectSupportedImageMimeType(bytes: Uint8Array): string | null;
  getBranchSelection(
    branch: SessionEntry[],
    getModel: ModelRuntime["getModel"],
  ): { provider: string; modelId: string } | undefined;
  getShellEnv(): NodeJS.ProcessEnv;
  migrateAuthToAuthJson(): void;
  resolveProjectTrusted(question: TrustQuestion): Promise<boolean>;
  /** These two are from pi's own copy of undici. */
  getGlobalDispatcher(): Dispatcher;
  setGlobalDispatcher(dispatcher: Dispatcher): void;
}

export const internals: PiInternals = {
  ...(await load("extensions/index.js", { builtInExtensions: z.array(z.custom<InlineExtension>()) })),
  ...(await load("core/auth-storage.js", { AuthStorage: callable<PiInternals["AuthStorage"]>() })),
  ...(await load("core/settings-manager.js", { DEFAULT_TOOL_NAMES: z.array(z.string()) })),
  ...(await load("core/model-resolver.js", { defaultModelPerProvider: z.record(z.string(), z.string()) })),
  ...(await load("core/resolve-config-value.js", { clearConfigValueCache: callable<() => void>() })),
  ...(await load("core/http-dispatcher.js", { configureHttpDispatcher: callable<() => void>() })),
  ...(await load("core/virtual-models.js", {
    getBranchSelection: callable<PiInternals["getBranchSelection"]>(),
  })),
  ...(await load("utils/shell.js", { getShellEnv: callable<PiInternals["getShellEnv"]>() })),
  ...(await load("utils/mime.js", {
    detectSupportedImageMimeType: callable<PiInternals["detectSupportedImageMimeType"]>(),
  })),
  ...(await load("core/tools/index.js", { allToolNames: z.set(z.string()) })),
  ...(await load("migrations.js", { migrateAuthToAuthJson: callable<() => void>() })),
  ...(await load("core/project-trust.js", {
    resolveProjectTrusted: callable<PiInternals["resolveProjectTrusted"]>(),
  })),
  ...z
    .object({
      getGlobalDispatcher: callable<PiInternals["getGlobalDispatcher"]>(),
      setGlobalDispatcher: callable<PiInternals["setGlobalDispatcher"]>(),
    })
    .parse(createRequire(piFile("index.js"))("undici")),
};
