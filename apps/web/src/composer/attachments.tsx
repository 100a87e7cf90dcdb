import type { ImageContent } from "@offshoot/session-format";
import { FileCode, ImagePlus, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { type Draft, getDraft, updateDraft } from "../data/drafts.ts";
import { base64Of } from "../ui/base64.ts";
import { Button } from "../ui/button.tsx";
import { attempt, notify } from "../ui/toasts.tsx";
import { rangeOf } from "../ui/words.ts";
import { isShellCommand } from "./send.ts";

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
const MAX_IMAGE_MEGABYTES = 20;

/** An image goes beside the draft's text, and a text file goes into it. */
export async function attachFiles(draftKey: string, files: Iterable<File>): Promise<void> {
  for (const file of [...files]) {
    if (IMAGE_TYPES.includes(file.type) && file.size <= MAX_IMAGE_MEGABYTES * 2 ** 20) {
      const image: ImageContent = { type: "image", mimeType: file.type, data: await base64Of(file) };
      updateDraft(draftKey, { images: [...getDraft(draftKey).images, image] });
      continue;
    }
    const quote = await (await import("./quote-file.ts")).quoteFile(file);
    const { text } = getDraft(draftKey);
    const refuse = (advice: string): void =>
      notify(`${file.name} was not attached. ${advice}`, { tone: "warning" });
    if (quote === undefined)
      refuse(`Choose a text file, or a PNG, JPEG, GIF or WebP image of up to ${MAX_IMAGE_MEGABYTES} MiB.`);
    else if (isShellCommand(text)) refuse("The draft is a shell command, and would run its text.");
    else updateDraft(draftKey, { text: `${text.trimEnd()}\n\n${quote}\n`.trimStart() });
  }
}

export function AttachButton({ draftKey }: { draftKey: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const attach = (chooser: HTMLInputElement): void => {
    void attempt(() => attachFiles(draftKey, chooser.files ?? []));
    // So that the same file can be chosen again.
    chooser.value = "";
  };
  return (
    <>
      <Button icon={ImagePlus} label="Attach an image" onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={IMAGE_TYPES.join()}
        onChange={({ target }) => attach(target)}
      />
    </>
  );
}

export function Attachments({
  draftKey,
  draft: { images, selections },
}: {
  draftKey: string;
  draft: Draft;
}): ReactNode {
  if (images.length + selections.length === 0) return null;
  return (
    <ul className="attachments" aria-label="Attachments">
      {images.map(({ mimeType, data }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the same image may be there twice
        <li key={index} className="thumbnail">
          <img src={`data:${mimeType};base64,${data}`} alt={`Attachment ${index + 1}`} />
          <Button
            icon={X}
            look="outline"
            label={`Remove attachment ${index + 1}`}
            onClick={() => updateDraft(draftKey, { images: images.toSpliced(index, 1) })}
          />
        </li>
      ))}
      {selections.map((selection, index) => {
        const name = `${selection.path}:${rangeOf(selection)}`;
        return (
          <li key={name} className="chip">
            <FileCode /> <span>{name}</span>
            <Button
              icon={X}
              label={`Remove ${name}`}
              onClick={() => updateDraft(draftKey, { selections: selections.toSpliced(index, 1) })}
            />
          </li>
        );
      })}
    </ul>
  );
}
