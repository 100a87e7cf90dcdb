// The program that `packWhenDue` starts: `node checkpoint-packer.js <home>`.
import { packStore } from "./pack-store.ts";

const [home] = process.argv.slice(2);
if (home) await packStore(home);
