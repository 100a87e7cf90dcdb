import { OffshootError } from "@offshoot/session-format";

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () =>
      reject(
        new OffshootError(
          "IO_ERROR",
          `${file.name} could not be read. If it is a folder, drop the files in it.`,
        ),
      );
    reader.readAsDataURL(file);
  });
}
