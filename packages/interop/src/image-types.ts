/** Those that providers take, and that a page can show safely: SVG could be more than a picture. */
export const IMAGE_TYPES: readonly string[] = ["image/png", "image/jpeg", "image/gif", "image/webp"];
