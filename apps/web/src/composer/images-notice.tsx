import { ImageOff } from "lucide-react";
import type { ReactNode } from "react";
import { type Draft, updateDraft } from "../data/drafts.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import type { Settings } from "./settings.ts";

interface ImagesNoticeProps {
  draftKey: string;
  draft: Draft;
  settings: Settings;
}

/** Warns that the model would answer without having seen the draft's images. */
export function ImagesNotice({
  draftKey,
  draft: { images },
  settings: { info },
}: ImagesNoticeProps): ReactNode {
  if (images.length === 0 || !info || info.input.includes("image")) return null;
  const them = images.length === 1 ? "the image" : "the images";
  const remove = (
    <Button look="outline" onClick={() => updateDraft(draftKey, { images: [] })}>
      Remove {them}
    </Button>
  );
  return (
    <Notice icon={ImageOff} tone="warning" role="status" actions={remove}>
      {info.name} reads only text, and will not see {them}. Choose another model if it should.
    </Notice>
  );
}
