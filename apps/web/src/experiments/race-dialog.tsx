import type { RaceRequest } from "@offshoot/client";
import type { Point } from "@offshoot/session-format";
import { useMutation } from "@tanstack/react-query";
import { Plus, ShieldAlert, ShieldCheck, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { findAgent, useAgents } from "../data/agents.ts";
import { go } from "../data/place.ts";
import { Button } from "../ui/button.tsx";
import { Check } from "../ui/check.tsx";
import { Field, numberIn, valueIn } from "../ui/field.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";
import { counted } from "../ui/words.ts";
import { type RaceOrigin, requestRace, useChecks } from "./data.ts";
import { type Entrant, RaceEntrants } from "./race-entrants.tsx";
import { MoreOptions, moreOptionsIn } from "./race-options.tsx";
import { PermissionsChoice, type RacePermissions, useRacePlan } from "./race-plan.tsx";

interface RaceDialogProps extends Answers<never> {
  origin: RaceOrigin;
  point?: Point;
  prompt?: string;
  /** The agent that ran the turn at the point. */
  agent?: string;
}

const focus = (box: HTMLElement | null): void => box?.focus();

export default function RaceDialog({
  origin,
  point,
  prompt: again,
  agent,
  done,
}: RaceDialogProps): ReactNode {
  const [prompts, setPrompts] = useState([{ key: 0, text: again ?? "" }]);
  const agents = useAgents();
  const [entrants, setEntrants] = useState<Entrant[]>([
    { agent: [findAgent(agents, agent), ...agents].find((each) => each?.isInstalled), models: [] },
  ]);
  const [permissions, setPermissions] = useState<RacePermissions>();
  const [minutes, setMinutes] = useState("30");
  const [times, setTimes] = useState("1");
  const [setup, setSetup] = useState("");
  const [sandbox, setSandbox] = useState(false);
  const [hasWorkers, setHasWorkers] = useState(false);
  const texts = prompts.flatMap(({ text }) => (text.trim() ? text : []));
  const ways = entrants.reduce((sum, { models }) => sum + (models.length || 1), 0);
  const runs = texts.length * ways * (Number(times) || 1);
  const askers = entrants.flatMap(({ agent }) => (agent?.isDriver ? agent.title : []));
  const planned: RaceRequest = {
    ...point,
    agents: entrants.flatMap(({ agent }) => agent?.name ?? []),
    models: entrants.flatMap(({ models }) => models),
    permissions: askers.length > 0 ? permissions : undefined,
    timeoutSeconds: Number(minutes) * 60 || undefined,
    setup: setup.trim() || undefined,
    sandbox: sandbox || undefined,
  };
  // Workers have agents of their own, so those on this machine say nothing of them.
  const plan = useRacePlan(origin, planned, entrants.length > 0 && !hasWorkers);
  const suggested = plan.status?.suggestedSetUp;
  // What a driver may do, and what it may cost unseen, are settled before anything is spent.
  const canStart =
    runs > 0 &&
    (askers.length === 0 || (permissions !== undefined && (hasWorkers || plan.status !== undefined)));
  const starting = useMutation({
    mutationFn: (request: RaceRequest) => requestRace(origin, request),
    onSuccess: ({ id }) => go({ view: "races", race: id }),
  });

  const start = (form: FormData): void => {
    const check = valueIn(form, "check");
    useChecks.setState({ [origin.cwd]: check ?? "" });
    starting.mutate({
      ...planned,
      ...moreOptionsIn(form),
      // Asked again as it stands, a prompt goes to the model that answered it then.
      prompts: texts.length === 1 && texts[0] === again ? undefined : texts,
      times: Number(times) || 1,
      check,
      concurrency: numberIn(form, "concurrency"),
      maxCost: numberIn(form, "maxCost"),
      checkTimeoutSeconds: numberIn(form, "checkTimeout", 60),
    });
  };

  return (
    <Modal
      title={!point ? "New race" : again === undefined ? "Race from here" : "Race from before this prompt"}
      shape="medium"
      onClose={done}
    >
      <form
        className="modal-form"
        onChange={({ currentTarget }) =>
          setHasWorkers(Boolean(valueIn(new FormData(currentTarget), "workers")))
        }
        onSubmit={(event) => {
          event.preventDefault();
          start(new FormData(event.currentTarget));
        }}
      >
        <div className="modal-body">
          {prompts.map(({ key, text }, index) => (
            <div key={key} className="field-row">
              <label className="field">
                Prompt {index + 1}
                <textarea
                  rows={2}
                  value={text}
                  ref={key > 0 ? focus : undefined}
                  onChange={({ target }) => setPrompts(prompts.with(index, { key, text: target.value }))}
                />
              </label>
              {prompts.length > 1 && (
                <Button
                  icon={X}
                  label={`Remove prompt ${index + 1}`}
                  onClick={() => setPrompts(prompts.toSpliced(index, 1))}
                />
              )}
            </div>
          ))}
          <div>
            <Button
              look="outline"
              icon={Plus}
              onClick={() => setPrompts([...prompts, { key: (prompts.at(-1)?.key ?? 0) + 1, text: "" }])}
            >
              Add a prompt
            </Button>
          </div>
          <RaceEntrants cwd={origin.cwd} agents={agents} entrants={entrants} onChange={setEntrants} />
          <Field
            label="Check: a command to run in each worktree afterwards"
            name="check"
            placeholder="npm test"
            defaultValue={useChecks.getState()[origin.cwd]}
          />
          <div className="fields">
            <Field
              label="Times each"
              type="number"
              min={1}
              max={100}
              value={times}
              onChange={({ target }) => setTimes(target.value)}
            />
            <Field
              label="At once"
              name="concurrency"
              type="number"
              min={1}
              max={100}
              placeholder={hasWorkers ? "all" : "8"}
            />
            <Field
              label="Dollars in all"
              name="maxCost"
              type="number"
              min={0.001}
              step="any"
              defaultValue={20}
            />
            <Field
              label="Minutes a run"
              type="number"
              min={0.01}
              step="any"
              value={minutes}
              onChange={({ target }) => setMinutes(target.value)}
            />
            <Field
              label="Minutes a check"
              name="checkTimeout"
              type="number"
              min={0.01}
              step="any"
              defaultValue={10}
            />
          </div>
          <Field
            label="Set-up, if not the usual: a command to run in each worktree first"
            value={setup}
            onChange={({ target }) => setSetup(target.value)}
          />
          {suggested && (
            <div>
              <Button look="outline" onClick={() => setSetup(suggested)}>
                Set up with {suggested}
              </Button>
            </div>
          )}
          <Check checked={sandbox} onChange={setSandbox}>
            Run each attempt in a sandbox
          </Check>
          <MoreOptions isSandboxed={sandbox} />
        </div>
        <div className="modal-body modal-end">
          {askers.length > 0 && (
            <PermissionsChoice askers={askers.join(", ")} chosen={permissions} onChange={setPermissions} />
          )}
          {!hasWorkers && plan.notices}
          <Failure error={starting.error} />
          <Notice
            icon={sandbox ? ShieldCheck : ShieldAlert}
            tone={sandbox && !hasWorkers ? undefined : "warning"}
            actions={
              <Button look="primary" type="submit" disabled={!canStart} busy={starting.isPending}>
                Start {counted(runs, "run")}
              </Button>
            }
          >
            {hasWorkers
              ? "The project's files and the conversation go to that database, with known secrets masked."
              : sandbox
                ? "Each run can write only in its own folder, and reach only the allowed hosts."
                : "A worktree is not a sandbox: each agent can reach all that you can."}
          </Notice>
        </div>
      </form>
    </Modal>
  );
}
