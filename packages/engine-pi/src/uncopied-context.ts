import type { AgentSession } from "@earendil-works/pi-coding-agent";

const CONTEXT_EVENTS = ["context", "context_with_system"];

/**
 * Before each request, pi makes a deep copy of the context for extensions to change, even if none will. In a long
 * session that is the largest cost of a turn. A reload brings a new runner, which copies again.
 */
export function skipContextCopy({ extensionRunner: runner }: AgentSession): void {
  const emitContext = runner.emitContext.bind(runner);
  runner.emitContext = async (messages) =>
    CONTEXT_EVENTS.some((event) => runner.hasHandlers(event)) ? emitContext(messages) : [...messages];
}
