import { type ChildProcess, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { OffshootError } from "@offshoot/session-format";
import { endGroup } from "@offshoot/workspace/internal";
import { type Policy, reportSchema } from "./keeper-messages.ts";

/** The starter's side of a keeper, the process that holds the sandbox library for one policy. */
export class Keeper {
  /** The shell command that runs a script under the policy, for as long as the keeper lives. */
  readonly launcher: Promise<string>;
  /** The hosts that were asked for and are not allowed, each with its port. */
  readonly refused: string[] = [];
  readonly #child: ChildProcess;
  readonly #ended: Promise<unknown>;

  /** @param emptyFolder The library searches its working folder for files to protect. */
  constructor(policy: Policy, emptyFolder: string) {
    const program = fileURLToPath(new URL("sandbox-keeper.js", import.meta.url));
    // In a group of its own, so that a Ctrl-C reaches only us, and the commits can still be brought out.
    const child = spawn(process.execPath, [program], {
      cwd: emptyFolder,
      detached: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.#child = child;
    this.#ended = new Promise((resolve) =>
      child.on("error", resolve).once("close", resolve).once("exit", resolve),
    );
    this.launcher = new Promise((resolve, reject) => {
      const fail = (reason: string): void =>
        reject(new OffshootError("SANDBOX_UNAVAILABLE", `The sandbox could not start: ${reason}`));
      void this.#ended.then((how) => fail(`${program} ended (${how}).`));
      child.on("message", (message) => {
        const report = reportSchema.parse(message);
        if (report.type === "ready") resolve(report.launcher);
        else if (report.type === "failed") fail(report.reason);
        else this.refused.push(report.host);
      });
      child.send(policy, () => undefined);
    });
  }

  async close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    await this.#ended;
    endGroup(this.#child);
  }
}
