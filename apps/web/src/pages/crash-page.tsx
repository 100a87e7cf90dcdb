import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/states.tsx";
import { PageHeader } from "./page-header.tsx";

export function CrashPage(): ReactNode {
  return (
    <>
      <PageHeader title="Something went wrong" />
      <EmptyState icon={CircleAlert} title="This page could not be drawn">
        <p>Offshoot may have stopped, or been updated. Your sessions and drafts are safe.</p>
        <Button look="outline" onClick={() => location.reload()}>
          Reload
        </Button>
      </EmptyState>
    </>
  );
}
