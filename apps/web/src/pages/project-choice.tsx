import "./pages.css";
import type { ReactNode } from "react";
import { refine } from "../data/place.ts";

interface ProjectChoiceProps {
  /** Each project's name, by its folder. */
  projects: Iterable<[folder: string, name: string]>;
  chosen: string | undefined;
  offersAll?: boolean;
}

/** Chooses the project that a page shows. The choice is kept in the URL. */
export function ProjectChoice({ projects, chosen = "", offersAll }: ProjectChoiceProps): ReactNode {
  const byName = [...projects].sort(([, a], [, b]) => (a < b ? -1 : 1));
  return (
    <select
      className="project-choice"
      aria-label="Project"
      value={chosen}
      onChange={({ target }) => refine({ project: target.value || undefined })}
    >
      {offersAll && <option value="">All projects</option>}
      {byName.map(([folder, name]) => (
        <option key={folder} value={folder}>
          {name}
        </option>
      ))}
    </select>
  );
}
