import "./with-files.css";
import { Files } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { go, usePlace } from "../data/place.ts";
import { Button } from "../ui/button.tsx";
import { PANEL_BUTTON_ID, type Panel, usePanel } from "./open.ts";

const FilesPanel = lazy(() => import("./files-panel.tsx"));

/** A conversation, with the files panel beside it while that is open. */
export function WithFiles({ children }: { children: ReactNode }): ReactNode {
  const { isOpen, isWide } = usePanel();
  return (
    <div className="with-files" data-wide={isWide || undefined}>
      <div className="with-files-main">{children}</div>
      {isOpen && (
        <Suspense>
          <FilesPanel />
        </Suspense>
      )}
    </div>
  );
}

export function FilesButton(): ReactNode {
  const isMap = usePlace(({ view }) => view === "map");
  const isShown = usePanel(({ isOpen }) => isOpen) && !isMap;
  return (
    <Button
      id={PANEL_BUTTON_ID}
      icon={Files}
      label="Files"
      aria-pressed={isShown}
      onClick={() => (isShown ? usePanel.setState({ isOpen: false }) : showFiles())}
    >
      <span className="wide-only">Files</span>
    </Button>
  );
}

export function showFiles(list: Panel["list"] = usePanel.getState().list): void {
  const { session, branch, view } = usePlace.getState();
  usePanel.setState({ isOpen: true, list });
  if (view) go({ session, branch });
}
