import { useQuery } from "@tanstack/react-query";
import { SquareTerminal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { go } from "../data/place.ts";
import { usePreferences } from "../data/preferences.ts";
import { serverQuery } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";
import { changeHooks, hooksQuery, namesOf } from "./hooks.ts";

/** Offers the hooks until they are installed or declined. After that, it speaks only when they do not fire. */
export function HooksOffer(): ReactNode {
  const agents = useQuery(hooksQuery).data?.agents ?? [];
  const { data: server } = useQuery(serverQuery);
  const { hasDeclinedHooks } = usePreferences();
  const [isInstalling, setInstalling] = useState(false);
  const install = async (): Promise<void> => {
    setInstalling(true);
    await attempt(() => changeHooks("install"));
    go({ view: "agents" });
  };

  const stuck = agents.filter(({ installed, advice }) => installed && advice);
  if (stuck.length > 0) {
    const action = (
      <Link className="button button-outline" to={{ view: "agents" }}>
        See why
      </Link>
    );
    return (
      <Notice icon={SquareTerminal} tone="warning" actions={action}>
        No checkpoints are being taken in {namesOf(stuck)}.
      </Notice>
    );
  }

  const found = agents.filter(({ state }) => state === "off");
  // Only the demo has a notice, and its agents' folders are not the user's.
  if (
    !server ||
    server.notice ||
    hasDeclinedHooks ||
    found.length === 0 ||
    agents.some(({ installed }) => installed)
  )
    return null;
  const actions = (
    <>
      <Button look="outline" busy={isInstalling} onClick={install}>
        Install hooks
      </Button>
      <Button onClick={() => usePreferences.setState({ hasDeclinedHooks: true })}>Not now</Button>
    </>
  );
  return (
    <Notice icon={SquareTerminal} actions={actions}>
      Keep working in {namesOf(found)}, and go back with your files. Offshoot can add hooks there that save
      your project around each turn.
    </Notice>
  );
}
