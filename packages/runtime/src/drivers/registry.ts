import { OffshootError } from "@offshoot/session-format";
import type { Agent, AgentHost, Engine } from "../engine.ts";
import { noDriver } from "./choose.ts";
import { DrivenAgent } from "./driven-agent.ts";
import type { Driver } from "./driver.ts";

type Member = Driver | (Engine & { readonly name: string });

/**
 * The agents that can run a turn, by name. It is an `Engine`, so it goes wherever one does. A prompt names its driver;
 * if not, the one that ran the branch's last turn goes on, or else the first.
 */
export class DriverRegistry implements Engine {
  readonly #members = new Map<string, Member>();

  constructor(members: readonly Member[]) {
    for (const member of members) {
      if (!member.name || this.#members.has(member.name))
        throw new OffshootError(
          "INVALID_ARGUMENT",
          `Each driver needs a name of its own, and ${JSON.stringify(member.name)} is none.`,
        );
      this.#members.set(member.name, member);
    }
  }

  get names(): string[] {
    return [...this.#members.keys()];
  }

  async start(host: AgentHost): Promise<Agent> {
    const { driver: name = this.names[0] ?? "", tree } = host;
    const member = this.#members.get(name);
    if (!member) throw noDriver(name, this.names);
    if (!("open" in member)) return member.start(host);
    if (tree) return new DrivenAgent(member, host, tree);
    throw new OffshootError("INVALID_ARGUMENT", "A driver runs only under a Runtime.");
  }

  mayIntervene(cwd: string): boolean {
    return this.#engines().some((engine) => engine.mayIntervene?.(cwd));
  }

  async trusts(cwd: string): Promise<boolean> {
    return (await Promise.all(this.#engines().map((engine) => engine.trusts?.(cwd)))).some(Boolean);
  }

  endProcesses(sessionId: string): void {
    for (const engine of this.#engines()) engine.endProcesses?.(sessionId);
  }

  #engines(): Engine[] {
    return [...this.#members.values()].flatMap((member) => ("open" in member ? [] : member));
  }
}
