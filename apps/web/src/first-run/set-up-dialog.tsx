import "./first-run.css";
import type { Provider } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { providersQuery } from "./data.ts";
import { ProviderChoice } from "./provider-choice.tsx";
import { ServerForm } from "./server-form.tsx";
import { SignInSteps } from "./sign-in-steps.tsx";
import { TryModel } from "./try-model.tsx";

type Step = { at: "choice" } | { at: "server" } | { at: "sign in" | "try"; providerId: string };

/** From no model to one that has answered. With `providerId`, it only tries the models of one that is set up. */
export default function SetUpDialog({
  providerId,
  done,
}: { providerId?: string } & Answers<unknown>): ReactNode {
  const { data, error } = useQuery(providersQuery);
  const [step, setStep] = useState<Step>(providerId ? { at: "try", providerId } : { at: "choice" });
  const provider = data?.providers.find(({ id }) => "providerId" in step && id === step.providerId);
  const back = (): void => setStep({ at: "choice" });
  const tryOut = (id: string): void => setStep({ at: "try", providerId: id });
  const signIn = ({ id }: Provider): void => setStep({ at: "sign in", providerId: id });

  const body = (): ReactNode => {
    if (!data) return error ? <Failure error={error} /> : <Loading>Asking pi for its providers…</Loading>;
    if (step.at === "server") return <ServerForm onAdded={tryOut} onBack={back} />;
    if (!provider)
      return <ProviderChoice {...data} onProvider={signIn} onServer={() => setStep({ at: "server" })} />;
    if (step.at === "sign in")
      return (
        <SignInSteps
          provider={provider}
          folder={data.folder}
          onDone={() => tryOut(provider.id)}
          onBack={back}
        />
      );
    return <TryModel provider={provider} providers={data} onBack={back} onDone={done} />;
  };
  const title = provider
    ? `${step.at === "try" ? "Test" : "Set up"} ${provider.name}`
    : step.at === "server"
      ? "Add a model server"
      : "Set up a model";
  return (
    <Modal title={title} onClose={done}>
      <div className="modal-body model-set-up">{body()}</div>
    </Modal>
  );
}
