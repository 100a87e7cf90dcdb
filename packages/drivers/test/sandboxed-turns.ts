// Run in the agents' box, whose network the sandbox's proxy must be on. Gives an agent some prompts, and prints what came of them.
import { allAgents } from "@offshoot/drivers";
import { Runtime } from "@offshoot/runtime";
import { WorktreeSandbox } from "@offshoot/sandbox";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";

const { driver, prompts, allowedHosts } = JSON.parse(process.argv[2]);
const { home } = new SessionStore();
const store = new CheckpointStore({ home });
const { root } = await store.createWorktree(await store.snapshot("."), undefined, async (made) => made);
const sandbox = await WorktreeSandbox.open(root, { home, allowedHosts, env: { PORT: "4001" } });
const runtime = await Runtime.load(SessionManager.create(root), {
  engine: allAgents(),
  permissions: "allow",
  sandbox,
});
const results = [];
try {
  for (const prompt of prompts) {
    const { text, error } = await (await runtime.prompt(prompt, { driver })).finished;
    results.push(error?.message ?? text);
  }
} catch (error) {
  results.push(`${error.code}: ${error.message}`);
}
await runtime.shutdown();
console.log(JSON.stringify({ root, results, warnings: await sandbox.close() }));
