import { type FormEvent, type ReactNode, useState } from "react";
import { server } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { Field, valueIn } from "../ui/field.tsx";
import { Failure } from "../ui/problems.tsx";
import { changeProviders } from "./data.ts";
import { useRequest } from "./use-request.ts";

/** Where each listens unless it is told otherwise. None is contacted until the form is sent. */
const USUAL = [
  { title: "Ollama", name: "ollama", baseUrl: "http://localhost:11434/v1" },
  { title: "LM Studio", name: "lm-studio", baseUrl: "http://localhost:1234/v1" },
  { title: "vLLM", name: "vllm", baseUrl: "http://localhost:8000/v1" },
];

export function ServerForm({ onAdded, onBack }: { onAdded(name: string): void; onBack(): void }): ReactNode {
  const [{ name, baseUrl }, setServer] = useState({ name: "local", baseUrl: "" });
  const adding = useRequest();
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [key, models] = [valueIn(form, "key"), valueIn(form, "models")?.match(/[^\s,]+/g) ?? undefined];
    adding.start(async (signal) => {
      await changeProviders(server.add_model_server({ name, baseUrl, key, models }, { signal }));
      onAdded(name);
    });
  };
  return (
    <form onSubmit={submit}>
      <p className="set-up-aside">Any server that speaks OpenAI's Chat Completions will do.</p>
      <div className="set-up-usual">
        {USUAL.map(({ title, ...usual }) => (
          <Button key={title} look="outline" label={`Fill in ${title}`} onClick={() => setServer(usual)}>
            {title}
          </Button>
        ))}
      </div>
      <Field
        label="Address"
        required
        autoFocus
        placeholder="http://localhost:11434/v1"
        value={baseUrl}
        onChange={({ target }) => setServer({ name, baseUrl: target.value })}
      />
      <Field
        label="Name"
        required
        maxLength={64}
        pattern="[A-Za-z0-9][\w.\-]*"
        title="Letters, digits, dots and dashes, with no space"
        value={name}
        onChange={({ target }) => setServer({ name: target.value, baseUrl })}
      />
      <Field label="Key, if it needs one" name="key" type="password" />
      <Field
        label="Models, if not all that it lists"
        name="models"
        placeholder="Their ids, with commas between"
      />
      <Failure error={adding.error} />
      <div className="modal-actions">
        <Button look="outline" onClick={onBack}>
          Back
        </Button>
        <Button look="primary" type="submit" busy={adding.isRunning}>
          Add
        </Button>
      </div>
    </form>
  );
}
