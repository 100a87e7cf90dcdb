import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  logLevel: "warn",
  // In development, the API and signing in are those of an `offshoot serve` on its usual port.
  server: { proxy: { "^/(api/|\\?token=)": { target: "http://127.0.0.1:4741", ws: true } } },
  worker: { format: "es" },
  build: {
    // The content security policy takes no fonts from `data:` URLs.
    assetsInlineLimit: 0,
    // The large chunks are grammars, each loaded when its language appears. A test holds the first load to its budget.
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    license: { fileName: "assets/licenses.md" },
  },
});
