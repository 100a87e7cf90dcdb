export type Activity = "idle" | "turn" | "shell" | "compaction";
