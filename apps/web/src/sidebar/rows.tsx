import type { WireSessionInfo } from "@offshoot/client";
import {
  ChevronRight,
  Clapperboard,
  Ellipsis,
  Folder,
  FolderOpen,
  GitFork,
  Hand,
  LoaderCircle,
  Plus,
  TriangleAlert,
  Undo2,
} from "lucide-react";
import type { ReactNode } from "react";
import { restore, sessionCommands, startSession } from "../actions/sessions.tsx";
import { setCollapsed } from "../data/preferences.ts";
import { useIsUnread } from "../data/unread.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { Ago } from "../ui/time.tsx";
import { attempt } from "../ui/toasts.tsx";
import { counted, forkPointName, titleOf } from "../ui/words.ts";
import type { Absent } from "./family-tree.ts";
import type { ProjectItem, SessionItem } from "./sidebar-items.ts";

/** Deeper forks would have no room for their titles, so they give their depth as a number. */
const DEEPEST_INDENT = 6;
const INDENT_PIXELS = 14;

interface Focusable {
  focus: { tabIndex: number; onFocus(): void };
}

export function ProjectRow({
  cwd,
  name,
  sessionCount,
  isCollapsed,
  focus,
}: ProjectItem & Focusable): ReactNode {
  return (
    <div className="project">
      <button
        type="button"
        className="sidebar-main"
        data-takes-focus
        title={cwd}
        aria-expanded={!isCollapsed}
        onClick={() => setCollapsed([cwd], !isCollapsed)}
        {...focus}
      >
        {isCollapsed ? <Folder /> : <FolderOpen />}
        <span>{name}</span>
        <small>{sessionCount}</small>
      </button>
      <Button
        icon={Plus}
        label={`New session in ${name}`}
        onClick={() => attempt(() => startSession(cwd))}
        {...focus}
      />
    </div>
  );
}

interface SessionRowProps extends SessionItem<WireSessionInfo>, Focusable {
  isOpen: boolean;
  isRunning: boolean;
  isWaiting: boolean;
}

export function SessionRow({
  session,
  depth,
  descendants,
  isCollapsed,
  isOpen,
  isRunning,
  isWaiting,
  focus,
}: SessionRowProps): ReactNode {
  const isUnread = useIsUnread(session) && !isOpen;
  const title = titleOf(session);
  const facts = [
    depth > DEEPEST_INDENT && `Level ${depth}`,
    session.shared && `By ${session.shared.author.name}`,
    session.imported?.subagent ? "Sub-agent" : session.parentSessionId && `From ${forkPointName(session)}`,
    session.parentPath && difference(session),
    isCollapsed && descendants > 0 && counted(descendants, "fork"),
  ].filter(Boolean);
  return (
    <div className="session-row" data-open={isOpen || undefined} data-unread={isUnread || undefined}>
      <Twisty {...{ session, depth, descendants, isCollapsed, focus }}>
        {session.static ? (
          <Clapperboard role="img" aria-label="Static" />
        ) : (
          session.parentSessionId && <GitFork />
        )}
      </Twisty>
      <Link
        className="sidebar-main"
        data-takes-focus
        to={{ session: session.id }}
        aria-current={isOpen && "page"}
        title={[title, facts.join(" · ")].join("\n").trim()}
        {...focus}
      >
        <span className="session-title">
          <span>{title}</span>
          {session.static && descendants > 0 && <Clapperboard role="img" aria-label="Static" />}
          {session.damage > 0 && <TriangleAlert role="img" aria-label="Damaged" />}
          {isWaiting && <Hand className="waiting" role="img" aria-label="Waiting for you" />}
          {isRunning && !isWaiting && (
            <LoaderCircle className="spinner running" role="img" aria-label="Running" />
          )}
          {isUnread && !isRunning && !isWaiting && <span className="unread" role="img" aria-label="Unread" />}
          <Ago time={session.modified} />
        </span>
        {facts.length > 0 && <small>{facts.join(" · ")}</small>}
      </Link>
      <MenuButton
        align="end"
        icon={Ellipsis}
        label={`Actions for ${title}`}
        {...focus}
        commands={sessionCommands(session)}
      />
    </div>
  );
}

/** Holds the place of a parent that is not in the store, so that its forks stay together. */
export function AbsentRow(item: SessionItem<Absent> & Focusable): ReactNode {
  const { session, isCollapsed, focus } = item;
  const { trashed } = session;
  const title = trashed ? trashed.title || "New session" : "A session that is not here";
  return (
    <div className="session-row" data-absent>
      <Twisty {...item} />
      <button
        type="button"
        className="sidebar-main"
        data-takes-focus
        aria-expanded={!isCollapsed}
        onClick={() => setCollapsed([session.id], !isCollapsed)}
        {...focus}
      >
        <span className="session-title">
          <span>{title}</span>
        </span>
        {trashed && <small>In the trash</small>}
      </button>
      {trashed && (
        <Button
          icon={Undo2}
          label={`Take ${title} out of the trash`}
          onClick={() => attempt(() => restore(trashed))}
          {...focus}
        />
      )}
    </div>
  );
}

/** A row's indent, and the button that folds its forks. A row with no forks has its children there. */
function Twisty({
  session,
  depth,
  descendants,
  isCollapsed,
  focus,
  children,
}: Omit<SessionItem, "type"> & Focusable & { children?: ReactNode }): ReactNode {
  return (
    <>
      <span className="indent" style={{ width: Math.min(depth, DEEPEST_INDENT) * INDENT_PIXELS }} />
      {descendants > 0 ? (
        <Button
          className="twisty"
          label={isCollapsed ? "Expand forks" : "Collapse forks"}
          aria-expanded={!isCollapsed}
          onClick={() => setCollapsed([session.id], !isCollapsed)}
          {...focus}
        >
          <ChevronRight className="chevron" />
        </Button>
      ) : (
        <span className="twisty">{children}</span>
      )}
    </>
  );
}

/** What sets a fork apart from its siblings: its first prompt, unless the title already says that. */
function difference(session: WireSessionInfo): string | false {
  const { firstOwnMessage } = session;
  if (!firstOwnMessage) return `nothing asked yet · ${session.id.slice(-4)}`;
  return firstOwnMessage !== titleOf(session) && firstOwnMessage;
}
