import "./why.css";
import type { ProgressOf } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { MessageCircleQuestion } from "lucide-react";
import { type ReactNode, useState } from "react";
import { server } from "../data/api.ts";
import { usePlace } from "../data/place.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { CannotShow } from "../ui/problems.tsx";
import { EmptyState, Loading } from "../ui/states.tsx";
import { Answer } from "./answer.tsx";
import { Question } from "./question.tsx";

export default function WhyPage(): ReactNode {
  const { project, target, visit } = usePlace();
  return (
    <>
      <PageHeader
        title="Why"
        facts={<span>The prompt behind a line, a file or a commit, in any session</span>}
      />
      <Question key={`${project} ${target}`} project={project} target={target} />
      {target ? (
        <Asked key={visit} cwd={project} target={target} visit={visit} />
      ) : (
        <EmptyState icon={MessageCircleQuestion} title="Ask about some code">
          <p>
            Name a file, a line such as <code>src/app.ts:24</code>, or a commit such as <code>HEAD</code>. It
            goes by content, so plain commits, rebases and renames do not lose the trail.
          </p>
        </EmptyState>
      )}
    </>
  );
}

/** Each visit asks afresh, since the files may have changed. */
function Asked({ cwd, target, visit }: { cwd?: string; target: string; visit: number }): ReactNode {
  const [progress, onProgress] = useState<ProgressOf<"why">>();
  const { data, error } = useQuery({
    queryKey: ["why", cwd, target, visit],
    queryFn: ({ signal }) => server.why({ cwd, target }, { signal, onProgress }),
    gcTime: 0,
  });
  if (data) return <Answer why={data} cwd={cwd} target={target} />;
  if (error) return <CannotShow title="This could not be traced" error={error} />;
  const isIndexing = progress && progress.done < progress.total;
  return (
    <Loading>
      {isIndexing ? `Indexing turns: ${progress.done} of ${progress.total} sessions…` : "Tracing the lines…"}
    </Loading>
  );
}
