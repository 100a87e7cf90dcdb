import { join } from "node:path";
import { findLayeringFaults } from "./layering.ts";

const faults = await findLayeringFaults(join(import.meta.dirname, "../../.."));
console.log(faults.length === 0 ? "The layering holds." : faults.join("\n"));
process.exitCode = faults.length === 0 ? 0 : 1;
