import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Spinner } from "./button.tsx";

interface StateProps {
  icon: LucideIcon;
  children: ReactNode;
}

/** Fills a page that has nothing to show, and says what to do. */
export function EmptyState({ icon: Icon, title, children }: StateProps & { title: string }): ReactNode {
  return (
    <div className="empty-state">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="loading" role="status">
      <Spinner /> {children}
    </p>
  );
}

interface NoticeProps extends StateProps {
  tone?: "plain" | "warning" | "error";
  role?: "alert" | "status";
  actions?: ReactNode;
}

export function Notice({ icon: Icon, tone = "plain", role, actions, children }: NoticeProps): ReactNode {
  return (
    <div className={`notice notice-${tone}`} role={role}>
      <Icon />
      <div className="notice-text">{children}</div>
      {actions && <div className="notice-actions">{actions}</div>}
    </div>
  );
}
