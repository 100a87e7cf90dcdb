import { BellOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Check } from "../ui/check.tsx";
import { Notice } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";
import { chime } from "./alerts.ts";
import { useAlerts } from "./data.ts";

export function AlertChoices(): ReactNode {
  const { notifies, sounds } = useAlerts();
  const [permission, setPermission] = useState(window.Notification?.permission);
  const [hasAsked, setAsked] = useState(false);
  const isAllowed = permission === "granted";

  const setNotifies = async (isOn: boolean): Promise<void> => {
    useAlerts.setState({ notifies: isOn });
    if (!isOn) return;
    setPermission(await window.Notification?.requestPermission());
    setAsked(true);
  };
  const setSounds = (isOn: boolean): void => {
    useAlerts.setState({ sounds: isOn });
    if (isOn) chime("finished");
  };
  return (
    <section className="alert-choices" aria-label="Alerts">
      <h2>When something needs you, and you are not looking at it</h2>
      <Check checked={notifies && isAllowed} onChange={(isOn) => attempt(() => setNotifies(isOn))}>
        Show a notification
      </Check>
      {hasAsked && !isAllowed && (
        <Notice icon={BellOff} tone="warning" role="status">
          {isSecureContext
            ? "This browser has not allowed notifications. Allow them in its settings for this site, and tick the box again."
            : "Browsers allow notifications only on localhost and over HTTPS."}
        </Notice>
      )}
      <Check checked={sounds} onChange={(isOn) => attempt(() => setSounds(isOn))}>
        Play a sound
      </Check>
    </section>
  );
}
