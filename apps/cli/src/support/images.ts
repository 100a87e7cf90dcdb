import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { type ImageContent, OffshootError } from "@offshoot/session-format";

const TYPES: Partial<Record<string, string>> = {
  ".png": "png",
  ".jpg": "jpeg",
  ".jpeg": "jpeg",
  ".gif": "gif",
  ".webp": "webp",
};

/** The picture that `--image` names. */
export function readImage(path: string): ImageContent {
  const type = TYPES[extname(path).toLowerCase()];
  if (!type)
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `${path} is not a PNG, JPEG, GIF or WebP file. Convert it to one.`,
    );
  try {
    return { type: "image", mimeType: `image/${type}`, data: readFileSync(path, "base64") };
  } catch (cause) {
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `${path} cannot be read (${Object(cause).code}). Check its name.`,
      { cause },
    );
  }
}
