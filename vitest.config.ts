import { join } from "node:path";
import { defineConfig } from "vitest/config";

// Hundreds of processes load the same modules.
process.env.NODE_COMPILE_CACHE ??= join(import.meta.dirname, "node_modules/.cache/compiled");

export default defineConfig({
  test: {
    include: ["{apps,packages,tooling}/*/test/**/*.test.ts"],
    setupFiles: ["tooling/test-kit/src/setup.ts"],
    unstubEnvs: true,
    // CI prints a failure from its report, which has no diff.
    chaiConfig: { truncateThreshold: 2000 },
    testTimeout: 120_000,
    // Much of the time goes to waiting for disks and child processes.
    maxWorkers: "150%",
    // Tests import built packages by name. Node loads them, as it would for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
});
