import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages,tooling}/*/test/**/*.test.ts"],
    setupFiles: ["tooling/test-kit/src/setup.ts"],
    testTimeout: 60_000,
    // Tests import built packages by name. Node loads them, as it would for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
});
