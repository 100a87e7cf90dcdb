// Runs inside a new network namespace and keeps it alive. For each message, it sends back a socket that listens there.
import { execFileSync } from "node:child_process";
import { createServer } from "node:net";

execFileSync("ip", ["link", "set", "lo", "up"]);
process.on("message", () => {
  const server = createServer().listen(0, "127.0.0.1", () =>
    process.send?.("listening", server, () => server.close()),
  );
});
process.on("disconnect", () => process.exit());
