import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { scratchFolder, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";

const COUNT = join(import.meta.dirname, "../../../.ci/count.mjs");
const ALL_PASSED = { testResults: [{ status: "passed", assertionResults: [{ status: "passed" }] }] };

it.each([
  [[], { status: 0, stdout: "1 passed, 0 failed\n" }],
  [["the check"], { status: 1, stdout: "CI FAILED at the check.\n1 passed, 0 failed\n" }],
])("CI names the failed steps %j just above its counts of tests", (steps, outcome) => {
  const report = writeFile(join(scratchFolder(), "report.json"), JSON.stringify(ALL_PASSED));
  expect(spawnSync(process.execPath, [COUNT, report, ...steps], { encoding: "utf8" })).toMatchObject(outcome);
});
