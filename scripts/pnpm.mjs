import { runPnpm } from "./run-pnpm.mjs";

const { status, error } = runPnpm(process.argv.slice(2), "inherit");
if (error) console.error(`Could not run npx: ${error.message}`);
process.exitCode = status ?? 1;
