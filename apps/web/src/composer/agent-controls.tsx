import type { Permissions } from "@offshoot/client";
import { Bot, type LucideIcon, ShieldBan, ShieldOff, ShieldQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { useAgents } from "../data/agents.ts";
import { setPermissions } from "../data/permissions.ts";
import { useTranscript } from "../data/transcript.ts";
import { MenuButton } from "../ui/menu.tsx";
import { pickAgent, type Settings } from "./settings.ts";

const PERMISSIONS: Record<Permissions, { name: string; hint: string; icon: LucideIcon }> = {
  ask: { name: "Ask", hint: "You answer each request", icon: ShieldQuestion },
  allow: { name: "Allow all", hint: "In this session, every request gets a yes", icon: ShieldOff },
  deny: { name: "Refuse all", hint: "It does only what its own rules allow", icon: ShieldBan },
};

export function AgentPicker({ draftKey, agent, isRunning }: Settings & { draftKey: string }): ReactNode {
  const agents = useAgents();
  if (!agent || agents.length < 2) return null;
  const label = `Agent: ${agent.title}`;
  return (
    <MenuButton
      icon={Bot}
      className="model"
      label={label}
      title={isRunning ? "The agent cannot change during a turn" : label}
      disabled={isRunning}
      commands={agents.map(({ name, title, isInstalled }) => ({
        name: title,
        hint: isInstalled ? undefined : "Not installed",
        checked: name === agent.name,
        run: () => pickAgent(draftKey, name, name === agent.name),
      }))}
    >
      <span>{agent.title}</span>
    </MenuButton>
  );
}

/** What becomes of the requests that a driver's own rules leave to the user. */
export function PermissionsPicker({ permissions, isRunning }: Settings): ReactNode {
  const {
    info: { id },
    tools,
  } = useTranscript();
  // A read-only session refuses every request.
  if (!permissions || tools === "read-only") return null;
  const current = PERMISSIONS[permissions];
  return (
    <MenuButton
      icon={current.icon}
      label={`Permissions: ${current.name}`}
      data-permissions={permissions}
      commands={(["ask", "allow", "deny"] as const).map((choice) => ({
        ...PERMISSIONS[choice],
        ...(isRunning && { hint: "From the next turn on" }),
        checked: choice === permissions,
        run: () => setPermissions(id, choice),
      }))}
    >
      {current.name}
    </MenuButton>
  );
}
