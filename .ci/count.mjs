// `count.mjs REPORT [FAILED_STEP]…` prints the counts in a vitest report, and fails if a test or a step did.
// A skipped test counts as failed: one that may skip on a user's machine must run here.
import { readFileSync } from "node:fs";

const MOST_LINES = 25;
const MOST_COLUMNS = 300;

const [report, ...failedSteps] = process.argv.slice(2);
const text = readFileSync(report, "utf8");
if (!text) console.log("The tests did not run.");
const files = text ? JSON.parse(text).testResults : [];
const tests = files.flatMap((file) => file.assertionResults);
const passed = tests.filter((test) => test.status === "passed").length;
const failedOutsideTests = files.filter(
  (file) => file.status === "failed" && !file.assertionResults.some((test) => test.status === "failed"),
).length;

/** Only the tail of CI's output is kept, so the reasons are repeated here. */
function printFailure(title, message = "") {
  const lines = message.split("\n").filter((line) => line.trim());
  console.log(title);
  for (const line of lines.slice(0, MOST_LINES)) console.log(`    ${line.trimEnd().slice(0, MOST_COLUMNS)}`);
  if (lines.length > MOST_LINES) console.log(`    (${lines.length - MOST_LINES} more lines)`);
}

for (const { status, fullName } of tests)
  if (status !== "passed" && status !== "failed") console.log(`${status}: ${fullName}`);
for (const { status, name, message } of files)
  if (status === "failed" && message) printFailure(`failed: ${name}`, message);
for (const { status, fullName, failureMessages } of tests)
  if (status === "failed") printFailure(`failed: ${fullName}`, failureMessages?.join("\n"));
const failed = tests.length - passed + failedOutsideTests;
for (const step of failedSteps) console.log(`CI FAILED at ${step}.`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = passed > 0 && failed === 0 && failedSteps.length === 0 ? 0 : 1;
