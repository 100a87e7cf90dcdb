import { CONFORMANCE_CHECKS } from "@offshoot/runtime/conformance";
import { hasAgents, openAgentBox, REAL_AGENTS } from "@offshoot/test-kit/agents";
import { describe, expect, it } from "vitest";
import { driversIn, subjectIn } from "./support.ts";

describe.runIf(hasAgents).each(REAL_AGENTS)("the real %s", (agent) => {
  for (const { name, run } of CONFORMANCE_CHECKS)
    it(name, async () => {
      using box = await openAgentBox();
      await run(subjectIn(box, driversIn(box)[agent]));
      expect(box.model.rejected).toEqual([]);
    });
});
