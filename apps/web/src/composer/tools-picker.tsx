import { Eye, Puzzle, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { showResources } from "../actions/first-run.tsx";
import { server } from "../data/api.ts";
import { refresh } from "../data/queries.ts";
import { useTranscript } from "../data/transcript.ts";
import { type Command, MenuButton } from "../ui/menu.tsx";
import type { Settings } from "./settings.ts";

/** Whether the session's agent may change anything. The choice is the session's, so every tab and program keeps to it. */
export function ToolsPicker({ agent }: Settings): ReactNode {
  const { info, hasFolder, tools = "usual" } = useTranscript();
  if (!hasFolder) return null;
  const setReadOnly = async (readOnly: boolean): Promise<void> => {
    await server.set_tools({ sessionId: info.id, readOnly });
    await refresh("session", info.id);
  };
  const commands: Command[] = [
    {
      name: "Usual tools",
      hint: "As the agent's own settings say",
      icon: Wrench,
      checked: tools === "usual",
      run: () => setReadOnly(false),
    },
    {
      name: "Read-only",
      hint: "It reads and searches, and changes no file",
      icon: Eye,
      checked: tools === "read-only",
      run: () => setReadOnly(true),
    },
  ];
  if (!agent?.isDriver)
    commands.push({ name: "Skills and extensions…", icon: Puzzle, run: () => showResources(info.cwd) });

  const name = Array.isArray(tools) ? tools.join(", ") || "None" : tools === "usual" ? "Usual" : "Read-only";
  return (
    <MenuButton
      icon={tools === "read-only" ? Eye : Wrench}
      className="model"
      label={`Tools: ${name}`}
      commands={commands}
    >
      {tools !== "usual" && <span>{name}</span>}
    </MenuButton>
  );
}
