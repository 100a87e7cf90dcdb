import { Ellipsis, FlaskConical, MessageSquareText, Network } from "lucide-react";
import type { ReactNode } from "react";
import { openSessionCommands } from "../actions/commands.tsx";
import { experimentCommands } from "../actions/experiments.tsx";
import { useIsForking } from "../actions/forks.ts";
import { usePlace } from "../data/place.ts";
import { useTranscript } from "../data/transcript.ts";
import { TOOLS } from "../interop/sources.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { Link } from "../ui/link.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { baseName, dollars, titleOf, tokens } from "../ui/words.ts";
import { BranchNavigator } from "./branch-navigator.tsx";
import { SubagentMenu } from "./subagents.tsx";

export function SessionHeader(): ReactNode {
  const transcript = useTranscript();
  const { info } = transcript;
  const { branch, view } = usePlace();
  const isForking = useIsForking(info.id);
  const { own, inherited } = info.usage;
  // A local model costs nothing, and is compared by its tokens.
  const amount = (usage: typeof own): string =>
    own.cost + inherited.cost > 0 ? dollars(usage.cost) : tokens(usage.tokens);

  const facts = (
    <>
      <span title={info.cwd}>{baseName(info.cwd)}</span>
      {info.imported && <span>From {TOOLS[info.imported.from] ?? "another agent"}</span>}
      {info.static && <span>Static clone</span>}
      {own.tokens + inherited.tokens > 0 && (
        <span title={`${tokens(own.tokens)} own, ${tokens(inherited.tokens)} inherited`}>
          {inherited.tokens > 0 ? `${amount(own)} own, ${amount(inherited)} inherited` : amount(own)}
        </span>
      )}
    </>
  );
  return (
    <PageHeader title={titleOf(info)} facts={facts}>
      <SubagentMenu parentId={info.id} />
      <BranchNavigator />
      <div className="tabs">
        <Link to={{ session: info.id, branch }} aria-current={view !== "map" && "page"}>
          <MessageSquareText /> <span className="wide-only">Conversation</span>
        </Link>
        <Link to={{ session: info.id, branch, view: "map" }} aria-current={view === "map" && "page"}>
          <Network /> <span className="wide-only">Family map</span>
        </Link>
      </div>
      <MenuButton
        align="end"
        icon={FlaskConical}
        label="Experiments"
        commands={experimentCommands(transcript)}
      >
        <span className="wide-only">Experiments</span>
      </MenuButton>
      <MenuButton
        align="end"
        icon={Ellipsis}
        label="Session actions"
        busy={isForking}
        commands={openSessionCommands(transcript)}
      />
    </PageHeader>
  );
}
