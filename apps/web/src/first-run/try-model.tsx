import type { Provider, Providers } from "@offshoot/client";
import { oneLine } from "@offshoot/session-format/internal/shared";
import { CircleCheck } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { server } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { Check } from "../ui/check.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";
import { changeProviders, usableDefault } from "./data.ts";
import { useRequest } from "./use-request.ts";

const SHOWN_CHARACTERS = 200;

interface TryModelProps {
  provider: Provider;
  providers: Providers;
  onBack(): void;
  onDone(): void;
}

/** Only a model that has answered is made the default. */
export function TryModel({ provider, providers, onBack, onDone }: TryModelProps): ReactNode {
  const usual = usableDefault(providers);
  const [modelId, setModelId] = useState(
    usual?.provider === provider.id ? usual.modelId : provider.models[0]?.id,
  );
  const [makesDefault, setMakesDefault] = useState(usual === null);
  const isDefault = usual?.provider === provider.id && usual.modelId === modelId;
  const test = useRequest<string>();
  const hasAnswered = test.result !== undefined;

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (hasAnswered || modelId === undefined) onDone();
    else
      test.start(async (signal) => {
        const { text } = await server.test_model({ model: `${provider.id}/${modelId}` }, { signal });
        if (makesDefault && !isDefault)
          await changeProviders(server.set_default_model({ provider: provider.id, modelId }));
        return text;
      });
  };
  return (
    <form onSubmit={submit}>
      {modelId === undefined ? (
        <Warnings
          warnings={[`${provider.name} is set up, but offers no model yet.`, ...providers.problems]}
        />
      ) : (
        <>
          <label className="field">
            Model
            <select
              value={modelId}
              onChange={({ target }) => {
                setModelId(target.value);
                test.reset();
              }}
            >
              {provider.models.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <Check
            checked={makesDefault || isDefault}
            disabled={isDefault}
            onChange={(checked) => {
              setMakesDefault(checked);
              test.reset();
            }}
          >
            Start new sessions on it, here and in pi
          </Check>
          <p className="set-up-aside">The test asks for a greeting. It sends nothing of your projects.</p>
        </>
      )}
      <Answered text={test.result} />
      <Failure error={test.error} />
      <div className="modal-actions">
        <Button look="outline" onClick={onBack}>
          Back
        </Button>
        <Button look="primary" type="submit" autoFocus busy={test.isRunning}>
          {hasAnswered || modelId === undefined ? "Done" : "Test"}
        </Button>
      </div>
    </form>
  );
}

export function Answered({ text }: { text: string | undefined }): ReactNode {
  return (
    text !== undefined && (
      <Notice icon={CircleCheck} role="status">
        It answered: “{oneLine(text, SHOWN_CHARACTERS)}”
      </Notice>
    )
  );
}
