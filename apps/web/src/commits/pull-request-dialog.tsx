import "./commits.css";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { server } from "../data/api.ts";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { ToCopy } from "../ui/to-copy.tsx";

export default function PullRequestDialog({
  sessionId,
  done,
}: { sessionId: string } & Answers<never>): ReactNode {
  const { data, error, isPending } = useQuery({
    queryKey: ["pull request", sessionId],
    queryFn: () => server.get_pull_request({ sessionId }),
    gcTime: 0,
  });
  return (
    <Modal title="Text for a pull request" shape="medium" onClose={done}>
      <div className="modal-body plan-preview pull-request" tabIndex={0}>
        <Failure error={error} />
        {isPending && <Loading>Reading the session and its forks…</Loading>}
        {data && (
          <>
            <Warnings warnings={data.warnings} />
            <ToCopy text={data.title} label="Copy the title" />
            <ToCopy text={data.body} label="Copy the description" />
          </>
        )}
      </div>
    </Modal>
  );
}
