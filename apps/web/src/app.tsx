import "./app.css";
import { useQuery } from "@tanstack/react-query";
import { FlaskConical, Unplug } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { useConnection } from "./data/connection.ts";
import { type Place, usePlace } from "./data/place.ts";
import { usePreferences } from "./data/preferences.ts";
import { serverQuery } from "./data/queries.ts";
import { followStore } from "./data/store-feed.ts";
import { InboxWatcher } from "./inbox/watch.ts";
import { listenForDrops } from "./interop/drops.ts";
import { ImportProgress } from "./interop/import-progress.tsx";
import { CrashPage } from "./pages/crash-page.tsx";
import { HomePage } from "./pages/home-page.tsx";
import { SignInPage } from "./pages/sign-in-page.tsx";
import { TrashPage } from "./pages/trash-page.tsx";
import { openPalette } from "./palette/palette.tsx";
import { SessionPage } from "./session/session-page.tsx";
import { Sidebar } from "./sidebar/sidebar.tsx";
import { Boundary } from "./ui/boundary.tsx";
import { useIsNarrow } from "./ui/media.ts";
import { Overlay } from "./ui/overlay.tsx";
import { Toasts } from "./ui/toasts.tsx";

const ExperimentPage = lazy(() => import("./experiments/pages.tsx"));
const HistoryPage = lazy(() => import("./history/history-page.tsx"));
const InboxPage = lazy(() => import("./inbox/inbox-page.tsx"));
const WhyPage = lazy(() => import("./why/why-page.tsx"));
const StoragePage = lazy(() => import("./pages/storage-page.tsx"));
const AgentsPage = lazy(() => import("./agents/agents-page.tsx"));
const SharingPage = lazy(() => import("./sharing/sharing-page.tsx"));
const ImportPage = lazy(() => import("./interop/import-page.tsx"));

export function App(): ReactNode {
  const { theme } = usePreferences();
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return useConnection() === "signedOut" ? <SignInPage /> : <Shell />;
}

function Shell(): ReactNode {
  const { session, view } = usePlace();
  const isNarrow = useIsNarrow();
  const notice = useQuery(serverQuery).data?.notice;
  const isOffline = useConnection() === "offline";
  useEffect(followStore, []);
  useEffect(listenForPaletteKey, []);
  useEffect(listenForDrops, []);

  return (
    <div className="shell">
      <header>
        <button type="button" className="skip" onClick={skipToMain}>
          Skip to the main content
        </button>
        {notice && (
          <p className="ribbon">
            <FlaskConical /> {notice}
          </p>
        )}
        {isOffline && (
          <p className="ribbon ribbon-alarm" role="alert">
            <Unplug /> Disconnected. Is Offshoot still running? This page reconnects by itself, and keeps your
            drafts.
          </p>
        )}
        <ImportProgress />
      </header>
      {!isNarrow && <Sidebar />}
      <main tabIndex={-1}>
        <Boundary key={`${session} ${view === "map" ? undefined : view}`} fallback={<CrashPage />}>
          <Suspense>
            <Page session={session} view={view} />
          </Suspense>
        </Boundary>
      </main>
      <Overlay />
      <Toasts />
      <InboxWatcher />
    </div>
  );
}

function Page({ session, view }: Place): ReactNode {
  if (view === "history") return <HistoryPage />;
  if (view === "inbox") return <InboxPage />;
  if (view === "why") return <WhyPage />;
  if (view === "trash") return <TrashPage />;
  if (view === "import") return <ImportPage />;
  if (view === "agents") return <AgentsPage />;
  if (view === "sharing") return <SharingPage />;
  if (view === "storage") return <StoragePage />;
  if (view === "compare" || view === "races" || view === "blame") return <ExperimentPage />;
  return session ? <SessionPage id={session} /> : <HomePage />;
}

function skipToMain(): void {
  document.querySelector("main")?.focus();
}

function listenForPaletteKey(): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "k" || !(event.metaKey || event.ctrlKey)) return;
    event.preventDefault();
    openPalette();
  };
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}
