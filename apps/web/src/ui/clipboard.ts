import { OffshootError } from "@offshoot/session-format";

/** Browsers have `navigator.clipboard` only on localhost and over HTTPS. Elsewhere, the older copy command does it. */
export async function copyText(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", supply);
  if (!isCopied)
    throw new OffshootError(
      "IO_ERROR",
      "The browser did not allow the copy. Select the text, and copy it by hand.",
    );
}
