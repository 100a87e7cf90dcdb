import type { Provider, SignInProgress } from "@offshoot/client";
import { ExternalLink } from "lucide-react";
import { type FormEvent, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { server } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { Failure } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { ToCopy } from "../ui/to-copy.tsx";
import { changeProviders } from "./data.ts";
import { Choices } from "./provider-choice.tsx";
import { useRequest } from "./use-request.ts";

type Method = Provider["methods"][number]["type"];

interface SignInProps {
  provider: Provider;
  /** Where pi keeps its keys. */
  folder: string;
  onDone(): void;
  onBack(): void;
}

export function SignInSteps(props: SignInProps): ReactNode {
  const { methods } = props.provider;
  const isOnly = methods.length === 1;
  const [method, setMethod] = useState(isOnly ? methods[0]?.type : undefined);
  if (method)
    return <Flow {...props} method={method} onBack={isOnly ? props.onBack : () => setMethod(undefined)} />;
  const choices = methods.map(({ type, name }) => ({
    key: type,
    name: type === "oauth" ? "Sign in" : "Add a key",
    hint: name,
    choose: () => setMethod(type),
  }));
  return (
    <>
      <Choices label="Ways to set it up" choices={choices} autoFocus />
      <div className="modal-actions">
        <Button look="outline" onClick={props.onBack}>
          Back
        </Button>
      </div>
    </>
  );
}

/** Shows what pi's own flow says, and passes on the answers to what it asks. To leave is to cancel it. */
function Flow({ provider, method, folder, onDone, onBack }: SignInProps & { method: Method }): ReactNode {
  const [{ notes, question }, setProgress] = useState<SignInProgress>({ notes: [] });
  const [flow, answering] = [useRequest(), useRequest()];
  const begin = (): void => {
    setProgress({ notes: [] });
    answering.reset();
    flow.start(async (signal) => {
      await changeProviders(
        server.sign_in({ provider: provider.id, method }, { signal, onProgress: setProgress }),
      );
      onDone();
    });
  };
  const beginOnce = useEffectEvent(begin);
  useEffect(() => beginOnce(), []);

  const answer = (text: string): void =>
    question && answering.start(() => server.answer_sign_in({ questionId: question.id, answer: text }));
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    answer(String(new FormData(event.currentTarget).get("answer")));
  };
  const asked = flow.isRunning ? question : undefined;
  return (
    <form onSubmit={submit}>
      <div className="set-up-notes" role="status">
        {flow.isRunning && notes.map((note) => <Note key={JSON.stringify(note)} {...note} />)}
      </div>
      {flow.isRunning && !asked && <Loading>Waiting for {provider.name}…</Loading>}
      {asked?.options && (
        <>
          <p>{asked.message}</p>
          <Choices
            key={asked.id}
            label={asked.message}
            autoFocus
            choices={asked.options.map(({ id, label }) => ({
              key: id,
              name: label,
              hint: "",
              choose: () => answer(id),
            }))}
          />
        </>
      )}
      {asked && !asked.options && (
        <Field
          key={asked.id}
          name="answer"
          label={asked.message}
          placeholder={asked.placeholder}
          type={asked.type === "secret" ? "password" : "text"}
          required={asked.type === "manual_code"}
          autoFocus
        />
      )}
      {asked?.type === "secret" && (
        <p className="set-up-aside">
          It is saved with pi's other keys, in <code>{folder}</code>, and is never sent back to a browser.
        </p>
      )}
      <Failure error={flow.error ?? (asked && answering.error)} />
      <div className="modal-actions">
        <Button look="outline" onClick={onBack}>
          Back
        </Button>
        {flow.error !== undefined && (
          <Button look="primary" autoFocus onClick={begin}>
            Try again
          </Button>
        )}
        {asked && !asked.options && (
          <Button look="primary" type="submit" busy={answering.isRunning}>
            Continue
          </Button>
        )}
      </div>
    </form>
  );
}

function Note({ message, links, code }: SignInProgress["notes"][number]): ReactNode {
  return (
    <>
      <p className="plain">{message}</p>
      {code && <ToCopy text={code} label="Copy the code" />}
      {links.map(({ url, label }) => (
        <a key={url} className="button button-outline" href={url} target="_blank" rel="noreferrer">
          <ExternalLink /> {label ?? `Open ${URL.parse(url)?.host}`}
        </a>
      ))}
    </>
  );
}
