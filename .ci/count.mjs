// Prints the counts in a vitest report. A test that may skip on a user's machine must run here.
import { readFileSync } from "node:fs";

const text = readFileSync(process.argv[2], "utf8");
if (!text) console.log("The tests did not run.");
const files = text ? JSON.parse(text).testResults : [];
const tests = files.flatMap((file) => file.assertionResults);
const passed = tests.filter((test) => test.status === "passed").length;
const failedOutsideTests = files.filter(
  (file) => file.status === "failed" && !file.assertionResults.some((test) => test.status === "failed"),
).length;

for (const test of tests) if (test.status !== "passed") console.log(`${test.status}: ${test.fullName}`);
const failed = tests.length - passed + failedOutsideTests;
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = passed > 0 && failed === 0 ? 0 : 1;
