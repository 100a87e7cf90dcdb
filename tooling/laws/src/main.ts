// `npm run laws [-- --steps N --seed N --history N --against CHECKOUT --keep-going]`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import * as z from "zod";
import { play, STEPS_IN_HISTORY } from "./play.ts";
import { loadProduct } from "./product.ts";
import { Tally } from "./tally.ts";
import { prepareHome } from "./world/create.ts";

const { values } = parseArgs({
  options: {
    steps: { type: "string", default: "10000" },
    seed: { type: "string", default: "1" },
    history: { type: "string" },
    against: { type: "string" },
    "keep-going": { type: "boolean" },
  },
});
const count = z.coerce.number().int().min(1);
const [steps, seed, only] = [
  count.parse(values.steps),
  count.parse(values.seed),
  count.optional().parse(values.history),
];
const keepsGoing = values["keep-going"] || values.against !== undefined;
const product = await loadProduct(values.against && resolve(process.env.INIT_CWD ?? "", values.against));

const home = mkdtempSync(join(tmpdir(), "offshoot-laws-home-"));
prepareHome(home);
for (const name of Object.keys(process.env))
  if (/^(GIT|PI|OFFSHOOT|XDG)_/.test(name)) delete process.env[name];
Object.assign(process.env, { HOME: home, USERPROFILE: home });

const tally = new Tally();
const seconds = (): number => Math.round(process.uptime());
let played = 0;
while (tally.steps.total < steps) {
  const breach = await play(product, tally, {
    seed,
    number: only ?? played + 1,
    steps: Math.min(STEPS_IN_HISTORY, steps - tally.steps.total),
    keepsEvidence: only !== undefined,
  });
  played++;
  if (breach) console.log(`${breach}\n`);
  if (only || (breach && !keepsGoing)) break;
  if (played % 10 === 0) console.error(`${tally.steps.total} of ${steps} steps, ${seconds()} s`);
}
rmSync(home, { recursive: true });
console.log(`${tally}\nSeed ${seed}: ${played} histories in ${seconds()} s`);
if (tally.breaches.size > 0) process.exitCode = 1;
