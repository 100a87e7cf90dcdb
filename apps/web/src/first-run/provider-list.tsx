import type { Provider } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { KeyRound, Server } from "lucide-react";
import type { ReactNode } from "react";
import { server } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { confirm } from "../ui/confirm.tsx";
import { ask } from "../ui/overlay.tsx";
import { Warnings } from "../ui/problems.tsx";
import { attempt } from "../ui/toasts.tsx";
import { counted } from "../ui/words.ts";
import { changeProviders, isSetUp, providersQuery, sourceOf } from "./data.ts";
import SetUpDialog from "./set-up-dialog.tsx";

/** pi's providers that are set up. Nothing while there is none. */
export function ProviderList(): ReactNode {
  const { providers = [], problems = [] } = useQuery(providersQuery).data ?? {};
  const ready = providers.filter(isSetUp);
  return (
    <>
      <Warnings warnings={problems} />
      {ready.length > 0 && (
        <ul className="listing set-up-list" aria-label="pi's providers">
          {ready.map((provider) => (
            <ProviderRow key={provider.id} provider={provider} />
          ))}
        </ul>
      )}
    </>
  );
}

function ProviderRow({ provider }: { provider: Provider }): ReactNode {
  const { id, name, source, origin, models } = provider;
  const test = (): unknown => ask((answers) => <SetUpDialog providerId={id} {...answers} />);
  return (
    <li>
      {origin ? <Server /> : <KeyRound />}
      <div className="listing-text">
        <strong>{name}</strong>
        <span className="facts">
          <span>{sourceOf(provider)}</span>
          <span>{counted(models.length, "model")}</span>
        </span>
      </div>
      <Button look="outline" label={`Test ${name}`} onClick={test}>
        Test
      </Button>
      {(origin || source === "key" || source === "sign_in") && (
        <Button look="outline" label={`Remove ${name}`} onClick={() => attempt(() => remove(provider))}>
          Remove
        </Button>
      )}
    </li>
  );
}

/** It asks first, since a key that is forgotten cannot be brought back. */
async function remove({ id: provider, name, origin, source }: Provider): Promise<void> {
  const what = origin
    ? "this server, with its models and its key"
    : source === "key"
      ? "this key"
      : "this sign-in";
  const text = `pi forgets ${what}, in its own terminal too. This cannot be undone.`;
  const isSure = await confirm({ title: `Remove ${name}?`, text, yes: "Remove", no: "Keep it" });
  if (isSure)
    await changeProviders(origin ? server.remove_model_server({ provider }) : server.sign_out({ provider }));
}
