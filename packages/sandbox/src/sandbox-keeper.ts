// A keeper: the process that holds the sandbox library, and its proxy, for one policy. The library has one policy
// to a process, takes over its signals and reads its working folder, so it cannot share ours.
import { fileURLToPath } from "node:url";
import { type Policy, policySchema, type Report, SCRIPT_VARIABLE } from "./keeper-messages.ts";

const LIBRARY = "@anthropic-ai/sandbox-runtime";
/** The library lets every sandbox write here, if it exists. */
const SHARED_FOLDER = "/tmp/claude";
const MOST_REFUSALS = 20;

const report = (message: Report): void => void process.send?.(message, () => undefined);
const literal = (path: string): { path: string; literal: true } => ({ path, literal: true });

async function start({ hosts, hidden, readable, writable, frozen, programs }: Policy): Promise<string> {
  const { SandboxManager, SandboxRuntimeConfigSchema } = await import("@anthropic-ai/sandbox-runtime");
  const config = SandboxRuntimeConfigSchema.parse({
    network: { allowedDomains: hosts, deniedDomains: [], strictAllowlist: true },
    filesystem: {
      denyRead: hidden.map(literal),
      allowWrite: writable.map(literal),
      denyWrite: [...frozen, SHARED_FOLDER].map(literal),
    },
    bwrapPath: programs.bwrap,
    socatPath: programs.socat,
    ripgrep: { command: programs.rg },
  });
  await SandboxManager.initialize(config);
  // With only a warning, it would go on without its filter, and leave sockets such as Docker's open.
  const unfiltered = SandboxManager.checkDependencies().warnings.find((text) => text.includes("seccomp"));
  if (unfiltered) throw new Error(unfiltered);

  const refused = new Set<string>();
  SandboxManager.getSandboxViolationStore().subscribe((violations) => {
    const host = /^deny network-outbound ([\w.:-]{1,260}) /.exec(violations.at(-1)?.line ?? "")?.[1];
    if (!host || refused.has(host) || refused.size >= MOST_REFUSALS) return;
    refused.add(host);
    report({ type: "refused", host });
  });

  // The library's own helpers, and the way to its proxy, may lie in a hidden folder.
  const own = [
    fileURLToPath(new URL("..", import.meta.resolve(LIBRARY))),
    SandboxManager.getLinuxHttpSocketPath(),
  ];
  const allowRead = [...readable, ...own.flatMap((path) => path ?? [])].map(literal);
  return SandboxManager.wrapWithSandbox(`eval "$${SCRIPT_VARIABLE}"`, programs.bash, {
    filesystem: { ...config.filesystem, allowRead },
  });
}

// This comes even if the starter is killed. The library cleans up on exit.
process.once("disconnect", () => process.exit());
process.once("message", (policy) =>
  start(policySchema.parse(policy)).then(
    (launcher) => report({ type: "ready", launcher }),
    (error) => report({ type: "failed", reason: Object(error).message ?? String(error) }),
  ),
);
