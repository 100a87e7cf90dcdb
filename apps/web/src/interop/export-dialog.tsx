import "./interop.css";
import type { Exported } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { Download, EyeOff, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { interop } from "../data/api.ts";
import { Button, CopyButton } from "../ui/button.tsx";
import { Check, Radios } from "../ui/check.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure } from "../ui/problems.tsx";
import { Loading, Notice } from "../ui/states.tsx";

const FORMATS = { html: "HTML page", md: "Markdown", jsonl: "Session file" };
const PREVIEWED_CHARACTERS = 500_000;

export default function ExportDialog({
  sessionId,
  leafId,
  done,
}: { sessionId: string; leafId?: string } & Answers<never>): ReactNode {
  const [format, setFormat] = useState<Exported["format"]>("html");
  const [mask, setMask] = useState(true);
  const options = { format, leafId, mask };
  const { data, error } = useQuery({
    queryKey: ["export", sessionId, options],
    queryFn: ({ signal }) => interop.export(sessionId, { ...options, signal }),
    gcTime: 0,
  });
  const masked = data?.masked.map(({ kind, count }) => `${count} × ${kind}`).join(", ");
  return (
    <Modal title="Export this branch" shape="wide" onClose={done}>
      <div className="modal-body export">
        <fieldset className="check-row" aria-label="Format">
          <Radios name="format" choices={FORMATS} chosen={format} onChoose={setFormat} />
          <Check checked={mask} onChange={setMask}>
            Mask secrets and the home path
          </Check>
        </fieldset>
        <Failure error={error} />
        {!data && !error && <Loading>Looking for secrets…</Loading>}
        {data && (
          <Notice icon={mask ? EyeOff : TriangleAlert} tone="warning" role="status">
            {mask && <strong>{masked ? `Masked: ${masked}. ` : "Nothing was found to mask. "}</strong>}
            {data.warnings.join(" ")}
          </Notice>
        )}
        {data?.format === "html" && (
          <iframe
            key={String(mask)}
            className="export-preview"
            title="Preview"
            src={interop.exportPath(sessionId, { ...options, inline: true, framed: true })}
            // Keys that are pressed in a frame never reach the page around it.
            onLoad={({ currentTarget }) =>
              currentTarget.contentDocument?.addEventListener(
                "keydown",
                ({ key }) => key === "Escape" && done(),
              )
            }
          />
        )}
        {data && data.format !== "html" && (
          <section className="code export-preview" aria-label="Preview" tabIndex={0}>
            {data.text.slice(0, PREVIEWED_CHARACTERS)}
            {data.text.length > PREVIEWED_CHARACTERS &&
              "\n\n… The preview ends here. Read the rest in the file."}
          </section>
        )}
      </div>
      <div className="modal-actions modal-foot">
        <p>Nothing from other branches goes along.</p>
        {data && <CopyButton text={() => data.text} label="Copy it" />}
        <Button look="primary" icon={Download} disabled={!data} onClick={() => data && download(data)}>
          Download
        </Button>
      </div>
    </Modal>
  );
}

function download({ text, fileName, mediaType }: Exported): void {
  const href = URL.createObjectURL(new Blob([text], { type: mediaType }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
