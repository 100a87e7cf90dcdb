import { bestEffort } from "@offshoot/disk";
import type { ImageContent } from "@offshoot/session-format";
import { imageMeta } from "image-meta";
import type { Losses } from "./losses.ts";
import { type Step, saidIn, text } from "./steps.ts";

export const IMAGE_LEFT_OUT = "[An image was left out here.]";

// Anthropic's limits, which are the stricter. It takes more than twenty images only if all are small.
const MOST_IMAGES = 20;
const LARGEST_IMAGE = 5 * 1024 * 1024;
const ALL_IMAGES = 20 * 1024 * 1024;
const LONGEST_SIDE = 8000;
/** How the base64 of each type that providers take begins. */
const TYPES = { iVBORw0KGgo: "image/png", "/9j/": "image/jpeg", R0lGOD: "image/gif", UklGR: "image/webp" };

/** Keeps the newest images that a provider will take. One that it refuses would fail every later request. */
export function keepSoundImages(steps: readonly Step[], losses: Losses): void {
  let [count, bytes] = [0, 0];
  for (const said of steps.flatMap(saidIn).reverse()) {
    said.content = said.content.map((piece) => {
      if (piece.type !== "image") return piece;
      const image = count < MOST_IMAGES && bytes + piece.data.length <= ALL_IMAGES && soundImage(piece);
      if (!image) {
        losses.add("image");
        return text(IMAGE_LEFT_OUT);
      }
      [count, bytes] = [count + 1, bytes + image.data.length];
      return image;
    });
  }
}

/** Its type is told from its bytes, since a provider refuses one that is wrongly named. */
function soundImage({ data }: ImageContent): ImageContent | undefined {
  const mimeType = Object.entries(TYPES).find(([start]) => data.startsWith(start))?.[1];
  if (!mimeType || data.length > LARGEST_IMAGE) return undefined;
  const bytes = Buffer.from(data, "base64");
  const { width = 0, height = 0 } = bestEffort(() => imageMeta(bytes)) ?? {};
  const fits = Math.min(width, height) > 0 && Math.max(width, height) <= LONGEST_SIDE;
  return fits ? { type: "image", mimeType, data: bytes.toString("base64") } : undefined;
}
