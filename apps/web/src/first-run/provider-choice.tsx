import type { Provider, Providers } from "@offshoot/client";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Field } from "../ui/field.tsx";
import { Warnings } from "../ui/problems.tsx";
import { isSetUp, sourceOf } from "./data.ts";

const SERVER = { name: "A local model or your own server", hint: "Ollama, LM Studio, vLLM and the like" };

interface ProviderChoiceProps extends Providers {
  onProvider(provider: Provider): void;
  onServer(): void;
}

export function ProviderChoice({
  providers,
  problems,
  onProvider,
  onServer,
}: ProviderChoiceProps): ReactNode {
  const [query, setQuery] = useState("");
  const hasSignIn = ({ methods }: Provider): number => Number(methods.some(({ type }) => type === "oauth"));
  const choices = [
    { ...SERVER, key: "", words: "openai-compatible", choose: onServer },
    ...providers
      .filter(({ methods }) => methods.length > 0)
      .toSorted((a, b) => hasSignIn(b) - hasSignIn(a))
      .map((provider) => ({
        key: provider.id,
        name: provider.name,
        hint: isSetUp(provider) ? sourceOf(provider) : waysOf(provider),
        words: [provider.id, ...provider.methods.map(({ name }) => name)].join(" "),
        choose: () => onProvider(provider),
      })),
  ].filter(({ name, hint, words }) =>
    `${name} ${hint} ${words}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  return (
    <>
      <Warnings warnings={problems} />
      <Field
        label="Find a provider"
        type="search"
        autoFocus
        data-kept
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || choices.length !== 1) return;
          // The same key would go on to press the next step's first button.
          event.preventDefault();
          choices[0]?.choose();
        }}
      />
      {choices.length === 0 && (
        <p role="status">pi knows no provider of that name. Add it as your own server.</p>
      )}
      <Choices
        label="Providers"
        choices={choices.length > 0 ? choices : [{ ...SERVER, key: "", choose: onServer }]}
      />
    </>
  );
}

interface ChoicesProps {
  label: string;
  choices: { key: string; name: string; hint: string; choose(): void }[];
  autoFocus?: boolean;
}

export function Choices({ label, choices, autoFocus }: ChoicesProps): ReactNode {
  return (
    <ul className="listing set-up-choices" aria-label={label}>
      {choices.map(({ key, name, hint, choose }, index) => (
        <li key={key}>
          {/* biome-ignore lint/a11y/noAutofocus: the control that had the focus has gone with the last step. */}
          <button type="button" autoFocus={autoFocus && index === 0} onClick={choose}>
            <span className="listing-text">
              <strong>{name}</strong>
              <span className="facts">{hint}</span>
            </span>
            <ChevronRight />
          </button>
        </li>
      ))}
    </ul>
  );
}

function waysOf({ methods }: Provider): string {
  if (methods.length > 1) return "Sign in, or add a key";
  return methods[0]?.type === "oauth" ? "Sign in" : "Add a key";
}
