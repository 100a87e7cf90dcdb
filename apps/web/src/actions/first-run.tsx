import { lazy } from "react";
import { ask } from "../ui/overlay.tsx";

const SetUpDialog = lazy(() => import("../first-run/set-up-dialog.tsx"));
const ResourcesDialog = lazy(() => import("../first-run/resources-dialog.tsx"));

export function setUpModel(): void {
  void ask((answers) => <SetUpDialog {...answers} />);
}

/** What pi loads in a folder. */
export function showResources(cwd: string): void {
  void ask((answers) => <ResourcesDialog cwd={cwd} {...answers} />);
}
