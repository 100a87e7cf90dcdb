import "./sidebar.css";
import { useQuery } from "@tanstack/react-query";
import {
  Flag,
  FolderInput,
  HardDrive,
  History,
  Plus,
  Search,
  SquareTerminal,
  SunMoon,
  Trash2,
  TriangleAlert,
  Users,
} from "lucide-react";
import { type ReactNode, useDeferredValue } from "react";
import { themeCommands } from "../actions/commands.tsx";
import { startSession } from "../actions/sessions.tsx";
import { explain } from "../data/api.ts";
import { usePlace } from "../data/place.ts";
import { usePreferences } from "../data/preferences.ts";
import { sessionsQuery } from "../data/queries.ts";
import { InboxLink } from "../inbox/inbox-link.tsx";
import logo from "../logo.svg";
import { openPalette } from "../palette/palette.tsx";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { COMMAND_KEY } from "../ui/media.ts";
import { MenuButton } from "../ui/menu.tsx";
import { ask, Modal } from "../ui/overlay.tsx";
import { Loading } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";
import { counted } from "../ui/words.ts";
import { SessionList } from "./session-list.tsx";

const PAGES = [
  { view: "races", name: "Races", icon: Flag },
  { view: "history", name: "History", icon: History },
  { view: "sharing", name: "Sharing", icon: Users },
  { view: "agents", name: "Agents", icon: SquareTerminal },
  { view: "import", name: "Import", icon: FolderInput },
  { view: "trash", name: "Trash", icon: Trash2 },
  { view: "storage", name: "Storage", icon: HardDrive },
] as const;

/** At a phone's width, the sidebar slides over the page. */
export function openSidebar(): void {
  void ask(({ done }) => (
    <Modal title="Sessions" shape="drawer" onClose={done}>
      <Sidebar />
    </Modal>
  ));
}

export function Sidebar(): ReactNode {
  const { data: latest, error } = useQuery(sessionsQuery);
  // A conversation is drawn first.
  const data = useDeferredValue(latest);
  const { theme } = usePreferences();
  const view = usePlace((place) => place.view);
  const problems = data?.problems ?? [];
  const showProblems = (): Promise<unknown> =>
    ask(({ done }) => (
      <Modal title="These could not be read as sessions" onClose={done}>
        <p className="modal-body plain">{problems.map(({ message }) => message).join("\n\n")}</p>
      </Modal>
    ));

  return (
    <nav className="sidebar" aria-label="Sessions">
      <div className="sidebar-top">
        <Link to={{}} className="brand">
          <img src={logo} alt="" /> Offshoot
        </Link>
        <div className="sidebar-corner">
          {problems.length > 0 && (
            <Button
              icon={TriangleAlert}
              label={counted(problems.length, "unreadable file")}
              onClick={showProblems}
            />
          )}
          <MenuButton align="end" icon={SunMoon} label="Theme" commands={themeCommands(theme)} />
        </div>
        <Button look="outline" icon={Search} aria-keyshortcuts="Control+K Meta+K" onClick={openPalette}>
          Search <kbd aria-hidden>{COMMAND_KEY} K</kbd>
        </Button>
        <Button look="outline" icon={Plus} onClick={() => attempt(startSession)}>
          New session
        </Button>
        <InboxLink />
      </div>
      {data && <SessionList {...data} />}
      {!data &&
        (error ? (
          <p role="alert" className="sidebar-note">
            {explain(error)}
          </p>
        ) : (
          <Loading>Reading the store…</Loading>
        ))}
      <div className="sidebar-foot">
        {PAGES.map(({ name, icon: Icon, ...to }) => (
          <Link key={name} to={to} className="button button-quiet" aria-current={view === to.view && "page"}>
            <Icon /> {name}
          </Link>
        ))}
      </div>
    </nav>
  );
}
