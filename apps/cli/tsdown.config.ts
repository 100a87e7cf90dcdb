import { defineConfig } from "tsdown";

export default defineConfig({
  // The catalog starts its worker from a file of that name beside its own code.
  entry: { main: "src/main.ts", "scan-worker": "src/scan-worker.ts" },
  platform: "node",
  target: "node24",
  fixedExtension: false,
  dts: false,
  deps: { onlyBundle: false },
  logLevel: "warn",
});
