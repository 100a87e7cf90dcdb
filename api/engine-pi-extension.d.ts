import { ExtensionAPI } from "@earendil-works/pi-coding-agent";
export default function checkpoints(pi: ExtensionAPI): void;