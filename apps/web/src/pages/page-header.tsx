import "./pages.css";
import { PanelLeft } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useNeedCount } from "../inbox/data.ts";
import { openSidebar } from "../sidebar/sidebar.tsx";
import { Button } from "../ui/button.tsx";

interface PageHeaderProps {
  title: string;
  facts?: ReactNode;
  children?: ReactNode;
}

export function PageHeader({ title, facts, children }: PageHeaderProps): ReactNode {
  const needCount = useNeedCount();
  useEffect(() => {
    document.title = `${needCount > 0 ? `(${needCount}) ` : ""}${title} · Offshoot`;
  }, [title, needCount]);
  return (
    <div className="page-header">
      <Button
        icon={PanelLeft}
        label="Show the sessions"
        className="narrow-only"
        data-has-news={needCount > 0 || undefined}
        onClick={openSidebar}
      />
      <div className="page-title">
        <h1>{title}</h1>
        {facts && <p className="facts">{facts}</p>}
      </div>
      {children}
    </div>
  );
}
