// The process that goes wrong. It prints a line for each thing acknowledged, and last its numbers of steps and of programs.
import { writeSync } from "node:fs";
import { faultSchema, inject, removeSafeguard } from "./inject.ts";

const [name = "", root = "", fault = "", unsafe, counted] = process.argv.slice(2);
if (unsafe) removeSafeguard();
const counts = inject(fault ? faultSchema.parse(JSON.parse(fault)) : undefined, counted);

const { worldAt } = await import("./scenario.ts");
const { SCENARIOS } = await import("./harness.ts");
await SCENARIOS[name]?.act(worldAt(root), (what) => writeSync(1, `done ${what}\n`));
writeSync(1, `steps ${counts.steps} ${counts.programs}\n`);
