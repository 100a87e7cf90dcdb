import type { AgentInfo } from "@offshoot/client";
import { type ReactNode, useState } from "react";
import { setUpModel } from "../actions/first-run.tsx";
import { explain } from "../data/api.ts";
import { bestMatches } from "../ui/fuzzy.ts";
import type { Choice } from "../ui/options.tsx";
import type { Answers } from "../ui/overlay.tsx";
import { Picker } from "../ui/picker.tsx";
import { modelKey, useModels } from "./models.ts";

const SHOWN = 200;
const SET_UP: Choice = { key: "set up", name: "Set up another provider…", choose: setUpModel };

export function ModelPicker({
  cwd,
  agent,
  current,
  done,
}: { cwd: string; agent: AgentInfo | undefined; current?: string } & Answers<string>): ReactNode {
  const [query, setQuery] = useState("");
  const { data, error } = useModels(cwd, agent, true);
  const matches = bestMatches(
    query,
    data?.modelList ?? [],
    (model) => `${model.name} ${modelKey(model, agent)}`,
    SHOWN,
  );
  const choices = matches.map((model): Choice => {
    const key = modelKey(model, agent);
    return { key, name: model.name, hint: key, checked: key === current, choose: () => done(key) };
  });
  const status = error
    ? explain(error)
    : !data
      ? `Asking ${agent?.title ?? "pi"} for its models…`
      : choices.length === 0 && "No model that is set up fits.";
  return (
    <Picker
      title="Choose a model"
      placeholder="Find a model"
      query={query}
      onQuery={setQuery}
      groups={{ Models: choices, ...(data && !agent?.isDriver && query === "" && { More: [SET_UP] }) }}
      status={status}
      isBehind={!data && !error}
      onClose={done}
    />
  );
}
