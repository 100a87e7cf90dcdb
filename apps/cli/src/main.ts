import manifest from "../package.json" with { type: "json" };
import { raise } from "./raise.ts";

if (process.env.OFFSHOOT_LAUNCHED) {
  delete process.env.OFFSHOOT_LAUNCHED;
  const hangUp = (): void => raise("SIGHUP");
  if (process.connected) process.once("disconnect", hangUp);
  else hangUp();
  process.channel?.unref();
}

// A reader that has seen enough, like `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    if (stream === process.stdout) console.error(`error: Could not write the output: ${error.message}`);
    process.exit(1);
  });
}

const args = process.argv.slice(2);
if (args.length === 1 && args[0] === "--version") {
  process.stdout.write(`${manifest.version}\n`);
} else {
  // Node then keeps what it has compiled, in the temporary folder, and later commands start sooner.
  process.getBuiltinModule("node:module").enableCompileCache();
  const { run } = await import("./run.ts");
  process.exitCode = await run(args, manifest.version);
  // An extension may have left a timer or a socket open. This does not keep us alive, but ends us if that does.
  const exitWhenWritten = (): void => {
    if (process.stdout.writableLength === 0) process.exit();
  };
  setInterval(exitWhenWritten, 500).unref();
}
