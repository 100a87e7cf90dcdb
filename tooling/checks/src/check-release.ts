// `npm run check-release`: packs everything, and uses it outside the checkout as a user would. It publishes nothing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import * as z from "zod";

const ROOT = join(import.meta.dirname, "../../..");
const TOOLS = join(import.meta.dirname, "../node_modules/.bin");
const WITHOUT_PI = ["@offshoot/session-format", "@offshoot/session-manager"];
const manifestSchema = z.object({
  name: z.string(),
  private: z.boolean().optional(),
  exports: z.record(z.string(), z.unknown()).optional(),
});

const scratch = mkdtempSync(join(tmpdir(), "offshoot-release-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
const usersNode = process.env.OFFSHOOT_USERS_NODE ?? process.execPath;
const usersFolders = (process.env.PATH ?? "")
  .split(delimiter)
  .filter((folder) => !folder.includes("node_modules"));
/** Without the checkout's tools, and what pnpm tells its scripts, such as that all is installed. */
const user = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^pnpm_|^npm_config_user_agent/i.test(name)),
  ),
  PATH: [dirname(usersNode), ...usersFolders].join(delimiter),
};
const stores = { OFFSHOOT_HOME: join(scratch, "home"), PI_CODING_AGENT_DIR: join(scratch, "agent") };

function run(cwd: string, [command = "", ...args]: string[], env: NodeJS.ProcessEnv = process.env): string {
  return execFileSync(command, args, { cwd, env: { ...env, ...stores }, encoding: "utf8", stdio: "pipe" });
}

const packages = globSync("{apps,packages}/*/package.json", { cwd: ROOT })
  .map((path) => {
    const manifest = manifestSchema.parse(JSON.parse(readFileSync(join(ROOT, path), "utf8")));
    const tarball = join(scratch, `${manifest.name.replace("/", "-")}.tgz`);
    return { ...manifest, folder: join(ROOT, dirname(path)), tarball };
  })
  .filter((each) => !each.private);

/** An empty project with one dependency. Offshoot's other packages come from their tarballs, if it needs them. */
function projectWith(name: string, source: string): string {
  const folder = join(mkdtempSync(join(scratch, "project-")), "a/b");
  mkdirSync(folder, { recursive: true });
  cpSync(join(ROOT, "examples"), join(folder, "../../examples"), { recursive: true });
  const overrides = Object.fromEntries(
    packages.filter((each) => each.name !== name).map((each) => [each.name, `file:${each.tarball}`]),
  );
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ dependencies: { [name]: source }, overrides }),
  );
  run(folder, ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund"], user);
  return folder;
}

function checkLibrary(name: string, tarball: string, entryPoints: string[]): void {
  run(ROOT, [join(TOOLS, "attw"), tarball, "--profile", "esm-only"]);
  const project = projectWith(name, `file:${tarball}`);
  const has = (path: string): boolean => existsSync(join(project, "node_modules", path));
  for (const file of ["README.md", "LICENSE", "dist/index.d.ts", "dist/index.js.map"])
    assert(has(`${name}/${file}`), `${name} lacks ${file}.`);
  if (WITHOUT_PI.includes(name))
    assert(!has("react") && !has("@earendil-works"), `${name} pulls in pi or React.`);
  const readme = readFileSync(join(project, "node_modules", name, "README.md"), "utf8");
  const imports = entryPoints
    .filter((path) => !path.endsWith("-worker"))
    .map((path) => `import "${name}${path.slice(1)}";`);
  const example = /^```ts\n(.*?)^```/ms.exec(readme)?.[1] ?? "";
  run(project, [process.execPath, "--input-type=module-typescript", "--eval", imports.join("") + example], {
    PATH: process.env.PATH,
    HOME: project,
  });
}

function checkCommand(source: string, distribution: string): void {
  const project = projectWith("offshoot", source);
  assert(
    existsSync(join(project, "node_modules/offshoot", distribution, "web/index.html")),
    "The web app is missing.",
  );
  const printed = run(
    project,
    ["node_modules/.bin/offshoot", "fork", "../../examples/rate-limiter.jsonl", "--before", "@3", "--json"],
    user,
  );
  assert(existsSync(z.object({ file: z.string() }).parse(JSON.parse(printed)).file), printed);
}

console.log(`Installing with Node ${run(scratch, ["node", "--version"], user).trim()}`);
for (const { folder, tarball } of packages) {
  run(ROOT, [process.execPath, "scripts/pnpm.mjs", "--dir", folder, "pack", "--out", tarball]);
  run(ROOT, [join(TOOLS, "publint"), "run", tarball, "--strict"]);
}
for (const { name, tarball, exports } of packages) {
  if (exports) checkLibrary(name, tarball, Object.keys(exports));
  else checkCommand(`file:${tarball}`, "dist");
  console.log(`${name} works from its tarball.`);
}
checkCommand(`git+${pathToFileURL(ROOT)}`, "apps/cli/dist");
console.log("offshoot works from a git URL, as last committed.");
