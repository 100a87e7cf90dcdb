import { flag, INTEROP, ofEntry, wholeNumber } from "@offshoot/client/internal";
import { contentBlocks, OffshootError } from "@offshoot/session-format";
import { interop } from "../operations/interop.ts";
import { perform } from "../operations/perform.ts";
import { parseWith } from "../parse.ts";
import type { Route } from "./route.ts";

/** An export shares our origin, so whatever is in it must not be able to act. */
const EXPORT_POLICY =
  "sandbox allow-popups allow-popups-to-escape-sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";
/** For the app's preview, which hears Escape only from a frame of its own origin. Scripts stay barred. */
const FRAMED_POLICY = EXPORT_POLICY.replace("sandbox", "sandbox allow-same-origin");
/** Any other type, SVG above all, could run as a page of ours. */
const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp", "image/avif", "image/bmp"];

const exportInput = INTEROP.export.input.extend({ mask: flag, inline: flag, framed: flag });
const imageInput = ofEntry.extend({ index: wholeNumber(0) });

/** Routes that answer with a file, for a link or an image tag. */
export const DOWNLOAD_ROUTES: Route[] = [
  {
    name: "download_export",
    method: "GET",
    path: "/api/sessions/:id/export",
    summary: "One branch as a file",
    input: exportInput,
    output: "*/*",
    async handle({ given, signal }, service) {
      const { inline, framed, ...request } = parseWith(exportInput, given, "request");
      const { text, fileName, mediaType } = await perform(service, interop.export, request, { signal });
      const names = `filename="${fileName.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(fileName)}`;
      const headers = {
        "content-type": `${mediaType}; charset=utf-8`,
        "content-disposition": `${inline ? "inline" : "attachment"}; ${names}`,
        "content-security-policy": framed ? FRAMED_POLICY : EXPORT_POLICY,
        "cache-control": "no-store",
        "x-content-type-options": "nosniff",
      };
      return new Response(text, { headers });
    },
  },
  {
    name: "download_image",
    method: "GET",
    path: "/api/sessions/:id/entries/:entryId/image",
    summary: "One of an entry's images",
    input: imageInput,
    output: "image/*",
    async handle({ given }, service) {
      const { sessionId, entryId, index } = parseWith(imageInput, given, "request");
      const [entry] = (await service.tree(sessionId)).entries([entryId]);
      const content = entry?.type === "message" ? entry.message.content : entry?.content;
      const image = contentBlocks(content).filter((block) => block.type === "image")[index];
      if (!image || !IMAGE_TYPES.includes(image.mimeType))
        throw new OffshootError(
          "NOT_FOUND",
          "That entry has no such image, or none of a type that is safe to show.",
        );
      const headers = {
        "content-type": image.mimeType,
        "cache-control": "private, max-age=3600",
        "x-content-type-options": "nosniff",
      };
      return new Response(Buffer.from(image.data, "base64"), { headers });
    },
  },
];
