// pi and its extensions expect a process to themselves. Here many agents share one, so each has a scope,
// which follows its timers, promises and callbacks.
import { AsyncLocalStorage } from "node:async_hooks";
import { piCommand } from "./pi-files.ts";

const scopes = new AsyncLocalStorage<AgentScope | undefined>();
let isProcessReady = false;

/** Tells which agent the running code belongs to. */
export class AgentScope {
  /** How long the agent's requests may be silent. Zero is for ever. */
  httpIdleTimeoutMs: number | undefined;
  /** Gets what the agent's code throws and nothing catches, which would otherwise end the process. */
  readonly onUncaught: (error: unknown) => void;

  constructor(onUncaught: (error: unknown) => void) {
    this.onUncaught = onUncaught;
    if (!isProcessReady) prepareProcess();
  }

  static current(): AgentScope | undefined {
    return scopes.getStore();
  }

  run<Result>(work: () => Result): Result {
    return scopes.run(this, work);
  }

  /** The same object, whose methods run in this scope. */
  enclose<Target extends object>(target: Target): Target {
    return runningIn(this, target);
  }
}

/** The same object, whose methods run in no agent's scope, so that the host's faults stay its own. */
export function outsideAgents<Target extends object>(target: Target): Target {
  return runningIn(undefined, target);
}

function runningIn<Target extends object>(scope: AgentScope | undefined, target: Target): Target {
  return new Proxy(target, {
    get(_, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      return (...args: unknown[]) => scopes.run(scope, () => member.apply(target, args));
    },
  });
}

function prepareProcess(): void {
  isProcessReady = true;
  // Node raises an unhandled rejection as an uncaught exception, unless the host listens for rejections itself.
  process.on("uncaughtException", onUncaught);

  // An extension starts another pi by running this script, as pi's sub-agent example does.
  let ownScript = process.argv[1];
  Object.defineProperty(process.argv, 1, {
    configurable: true,
    enumerable: true,
    get: () => (AgentScope.current() ? piCommand() : ownScript),
    set: (script: string) => {
      ownScript = script;
    },
  });
}

function onUncaught(error: unknown): void {
  const scope = AgentScope.current();
  if (scope) {
    scopes.run(undefined, () => scope.onUncaught(error));
  } else if (process.listenerCount("uncaughtException") === 1) {
    // It is no agent's, so it ends the process as it would have without us.
    process.off("uncaughtException", onUncaught);
    process.nextTick(() => {
      throw error;
    });
  }
}
