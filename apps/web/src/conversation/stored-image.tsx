import { ImageOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { reader } from "../data/api.ts";
import { useTranscript } from "../data/transcript.ts";

export function StoredImage({ entryId, index }: { entryId: string; index: number }): ReactNode {
  const path = reader(useTranscript().info.id).imagePath({ entryId, index });
  const [failed, setFailed] = useState(false);
  return failed ? (
    <span className="chip">
      <ImageOff /> An image that cannot be shown
    </span>
  ) : (
    <a className="stored-image" href={path} target="_blank" rel="noopener">
      <img src={path} alt={`Attachment ${index + 1}`} onError={() => setFailed(true)} />
    </a>
  );
}
