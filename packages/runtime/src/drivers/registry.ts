import { bestEffort } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { Agent, AgentHost, AgentInfo, Engine } from "../engine.ts";
import type { EngineSetUp } from "../set-up.ts";
import { requireToolLimits } from "../tools.ts";
import { agentsOf, noDriver } from "./choose.ts";
import { DrivenAgent } from "./driven-agent.ts";
import type { Driver } from "./driver.ts";

type Member = Driver | (Engine & { readonly name: string });

/**
 * The agents that can run a turn, by name. It is an `Engine`, so it goes wherever one does. A prompt names its driver;
 * if not, the one that ran the branch's last turn goes on, or else the first.
 */
export class DriverRegistry implements Engine {
  readonly limitsTools = true;
  readonly #members: readonly Member[];
  readonly #findMore: () => readonly Driver[];

  /** @param findMore Drivers that may come and go, as those in the user's settings do. If it throws, the others still work. */
  constructor(members: readonly Member[], findMore: () => readonly Driver[] = () => []) {
    for (const [index, { name }] of members.entries())
      if (!name || members.findIndex((other) => other.name === name) < index)
        throw new OffshootError(
          "INVALID_ARGUMENT",
          `Each driver needs a name of its own, and ${JSON.stringify(name)} is none.`,
        );
    this.#members = members;
    this.#findMore = findMore;
  }

  get names(): string[] {
    return this.#all().map(({ name }) => name);
  }

  get agents(): AgentInfo[] {
    return this.#all().flatMap((member) => {
      if (!("open" in member)) return agentsOf(member);
      const { name, title = name, reportsCost = false } = member;
      return {
        name,
        title,
        isInstalled: bestEffort(() => member.isInstalled?.()) ?? true,
        isDriver: true,
        reportsCost,
      };
    });
  }

  async start(host: AgentHost): Promise<Agent> {
    const { driver: wanted = this.names[0] ?? "", session } = host;
    const isWanted = ({ name }: Member): boolean => name === wanted;
    const member = this.#members.find(isWanted) ?? this.#findMore().find(isWanted);
    if (!member) throw noDriver(wanted, this.names);
    if (!("open" in member)) {
      requireToolLimits(member, host.tools);
      return member.start(host);
    }
    if (session) return new DrivenAgent(member, host, session);
    throw new OffshootError("INVALID_ARGUMENT", "A driver runs only under a Runtime.");
  }

  mayIntervene(cwd: string): boolean {
    return this.#engines().some((engine) => engine.mayIntervene?.(cwd));
  }

  async trusts(cwd: string): Promise<boolean> {
    return (await Promise.all(this.#engines().map((engine) => engine.trusts?.(cwd)))).some(Boolean);
  }

  endProcesses(sessionId: string): void {
    // Drivers that share a way of finding their processes need only one search.
    const byMethod = new Map(this.#all().map((member) => [member.endProcesses, member]));
    for (const member of byMethod.values()) member.endProcesses?.(sessionId);
  }

  canConfine(name: string | undefined): boolean {
    const member = this.#all().find((each) => name === undefined || each.name === name);
    if (!member) return false;
    return ("open" in member ? member.canConfine : member.canConfine?.(name)) ?? false;
  }

  async loadSetUp(): Promise<EngineSetUp | undefined> {
    return this.#engines()
      .find((engine) => engine.loadSetUp)
      ?.loadSetUp?.();
  }

  #all(): Member[] {
    const isNew = ({ name }: Driver): boolean => !this.#members.some((member) => member.name === name);
    return [...this.#members, ...(bestEffort(this.#findMore) ?? []).filter(isNew)];
  }

  #engines(): Engine[] {
    return this.#members.flatMap((member) => ("open" in member ? [] : member));
  }
}
