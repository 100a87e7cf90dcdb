import { ask } from "../ui/overlay.tsx";
import { Palette } from "./palette.tsx";

export function openPalette(): void {
  void ask((answers) => <Palette {...answers} />);
}
