import "./first-run.css";
import type { Resources } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { server } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure } from "../ui/problems.tsx";
import { Loading, Notice } from "../ui/states.tsx";

const SCOPES = { user: "Yours", project: "This project's", "built-in": "Built in" };

export default function ResourcesDialog({ cwd, done }: { cwd: string } & Answers<unknown>): ReactNode {
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["resources", cwd],
    queryFn: () => server.list_resources({ cwd }),
    gcTime: 0,
  });
  return (
    <Modal title="Skills and extensions" shape="medium" onClose={done}>
      <div className="modal-body model-set-up">
        <div className="set-up-heading">
          <p className="set-up-aside">
            What pi loads when it starts in <code>{cwd}</code>.
          </p>
          <Button look="outline" busy={isFetching} onClick={() => refetch()}>
            Check again
          </Button>
        </div>
        <Failure error={error} />
        {!data && !error && <Loading>Loading them…</Loading>}
        {data?.problems.map(({ message, path, isFatal }) => (
          <Notice
            key={`${path} ${message}`}
            icon={isFatal ? CircleAlert : TriangleAlert}
            tone={isFatal ? "error" : "warning"}
          >
            <p className="plain">{message}</p>
            {path && <code>{path}</code>}
            {isFatal && <p>pi does not start until this is mended or removed.</p>}
          </Notice>
        ))}
        {data && (
          <>
            <Group title="Skills" resources={data.skills} />
            <Group title="Extensions" resources={data.extensions} />
            <Group title="Prompt templates" resources={data.prompts} />
          </>
        )}
      </div>
    </Modal>
  );
}

function Group({ title, resources }: { title: string; resources: Resources["skills"] }): ReactNode {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {resources.length === 0 ? (
        <p className="set-up-aside">None.</p>
      ) : (
        <ul className="listing set-up-list">
          {resources.map(({ name, description, path, scope }) => (
            <li key={path}>
              <div className="listing-text">
                <strong>{name}</strong>
                {description && <p>{description}</p>}
                {scope !== "built-in" && <code>{path}</code>}
              </div>
              <span className="chip">{SCOPES[scope]}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
