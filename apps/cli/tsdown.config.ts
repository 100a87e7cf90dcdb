import { defineConfig } from "tsdown";

const COMMON = {
  platform: "node",
  fixedExtension: false,
  dts: false,
  // Less to read at each start. Names stay, for stack traces.
  minify: { compress: true, mangle: false },
  deps: { onlyBundle: false },
  logLevel: "warn",
} as const;

/** Matches the built files of some packages, or those among them whose paths go on in a given way. */
const filesOf = (packages: string, path = ""): RegExp =>
  new RegExp(String.raw`packages[\\/](${packages})[\\/]dist[\\/]${path}`);

/** Node spends about a millisecond on each file that it loads, so what commands need together goes in a few. The first that fits wins. */
const SHARED_FILES = [
  // Help needs only these, and zod must be set up before any schema is made.
  { name: "wording", test: filesOf("disk|session-format", "(advice|shell-word)") },
  { name: "zod", test: /node_modules[\\/]zod[\\/]/ },
  { name: "sessions", test: filesOf("disk|session-format|session-manager", "(?!diffs|.*-worker)") },
  { name: "working-files", test: filesOf("workspace|session-files", "(?!.*-packer)") },
];

export default defineConfig([
  {
    ...COMMON,
    // The libraries start their workers from files of these names beside their own code.
    entry: {
      main: "src/main.ts",
      "pi-extension": "src/pi-extension.ts",
      "scan-worker": "src/scan-worker.ts",
      "background-worker": "src/background-worker.ts",
      "checkpoint-packer": "src/checkpoint-packer.ts",
      "sandbox-keeper": "src/sandbox-keeper.ts",
    },
    // Its main file loads its parts in a way that a bundler cannot follow.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    copy: { from: "../web/dist", to: "dist", rename: "web" },
    target: "node24",
    outputOptions: { codeSplitting: { groups: SHARED_FILES } },
  },
  // It runs before every prompt of another agent's, so it is one small file. CommonJS starts sooner, and any Node may have to run it.
  { ...COMMON, entry: { "agent-hook": "src/agent-hook.ts" }, format: "cjs", target: "node20", minify: true },
]);
