import type { WhyBlock } from "@offshoot/client";

export const CONFIDENCE_NAMES: Record<WhyBlock["confidence"], string> = {
  sure: "Sure",
  likely: "Likely",
  unsure: "Unsure",
  none: "No turn",
};
