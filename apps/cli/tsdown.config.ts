import { defineConfig } from "tsdown";

export default defineConfig({
  // The session manager starts its workers from files of these names beside its own code.
  entry: {
    main: "src/main.ts",
    "pi-extension": "src/pi-extension.ts",
    "scan-worker": "src/scan-worker.ts",
    "background-worker": "src/background-worker.ts",
  },
  copy: { from: "../web/dist", to: "dist", rename: "web" },
  platform: "node",
  target: "node24",
  fixedExtension: false,
  dts: false,
  deps: { onlyBundle: false },
  logLevel: "warn",
});
