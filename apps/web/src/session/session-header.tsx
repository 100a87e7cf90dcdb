import { Ellipsis, FlaskConical, MessageSquareText, Network } from "lucide-react";
import type { ReactNode } from "react";
import { openSessionCommands } from "../actions/commands.tsx";
import { experimentCommands } from "../actions/experiments.tsx";
import { useIsForking } from "../actions/forks.ts";
import { usePlace } from "../data/place.ts";
import { useTranscript } from "../data/transcript.ts";
import { FilesButton } from "../files-panel/with-files.tsx";
import { TOOLS } from "../interop/sources.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { SharedFacts } from "../sharing/shared-facts.tsx";
import { Link } from "../ui/link.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { baseName, spent, spentOwnAndInherited, titleOf, tokens } from "../ui/words.ts";
import { BranchNavigator } from "./branch-navigator.tsx";
import { SubagentMenu } from "./subagents.tsx";

export function SessionHeader(): ReactNode {
  const transcript = useTranscript();
  const { info } = transcript;
  const { branch, view } = usePlace();
  const isForking = useIsForking(info.id);
  const { own, inherited } = info.usage;
  // A local model costs nothing, and is compared by its tokens.
  const isFree = own.cost + inherited.cost === 0 && !own.costUnknown && !inherited.costUnknown;
  const tokenSplit = `${tokens(own.tokens)} own, ${tokens(inherited.tokens)} inherited`;
  const [amount, split] = isFree
    ? [tokens(own.tokens), tokenSplit]
    : [spent(own), spentOwnAndInherited(own, inherited)];

  const facts = (
    <>
      <span title={info.cwd}>{baseName(info.cwd)}</span>
      {info.imported && <span>From {TOOLS[info.imported.from] ?? "another agent"}</span>}
      <SharedFacts session={info} />
      {info.static && <span>Static clone</span>}
      {(own.tokens + inherited.tokens > 0 || !isFree) && (
        <span title={tokenSplit}>{inherited.tokens > 0 || inherited.costUnknown ? split : amount}</span>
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
      <FilesButton />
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
