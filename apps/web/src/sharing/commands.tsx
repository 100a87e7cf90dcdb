import type { WireSessionInfo } from "@offshoot/client";
import { CloudUpload } from "lucide-react";
import { lazy } from "react";
import type { Command } from "../ui/menu.tsx";
import { ask } from "../ui/overlay.tsx";

const PushDialog = lazy(() => import("./push-dialog.tsx"));

export function offerPush(session: WireSessionInfo, remote?: string): Promise<unknown> {
  return ask((answers) => <PushDialog session={session} remote={remote} {...answers} />);
}

export function pushCommand(session: WireSessionInfo): Command {
  return {
    name: "Share through git…",
    hint: "With its files",
    icon: CloudUpload,
    run: () => offerPush(session),
  };
}
