// A network namespace that has only loopback, so that nothing run in it can reach another host.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readlinkSync } from "node:fs";
import type { Server } from "node:http";
import { fileURLToPath } from "node:url";
import * as z from "zod";

export const SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin:/sbin";
const HOLDER = fileURLToPath(new URL("network-holder.ts", import.meta.url));
const isRoot = process.getuid?.() === 0;
/** Anyone else may make a network only inside a user namespace of their own. */
const UNSHARE = isRoot ? ["--net"] : ["--user", "--map-root-user", "--net"];
const ENTER = isRoot ? ["--net"] : ["--user", "--preserve-credentials", "--net"];

export interface Network {
  /** The words that run a command inside. */
  enter: string[];
  /** Has a server of this process listen on the namespace's loopback. Returns its URL there. */
  serve(server: Server): Promise<string>;
  /** Ends every process that is still inside. */
  close(): void;
}

/** Undefined where the real agents can be run. */
export function whyNoNetwork(): string | undefined {
  const probe = "ip link set lo up && command -v nsenter && command -v tmux";
  const { status } = spawnSync("unshare", [...UNSHARE, "sh", "-c", probe], { env: { PATH: SYSTEM_PATH } });
  return status === 0
    ? undefined
    : "The real agents run only on Linux, in a network namespace. They need unshare, nsenter, ip and tmux, and root or user namespaces.";
}

export async function openNetwork(): Promise<Network> {
  const holder = spawn("unshare", [...UNSHARE, process.execPath, HOLDER], {
    env: { PATH: SYSTEM_PATH },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const ended = new AbortController();
  holder.on("exit", () => ended.abort(new Error("The network namespace has gone.")));
  const newSocket = async (): Promise<{ close(): void }> => {
    holder.send("listen");
    return (await once(holder, "message", { signal: ended.signal }))[1];
  };
  // Only once it has answered is the holder surely in a namespace of its own.
  (await newSocket()).close();
  const namespace = namespaceOf(String(holder.pid));
  if (!namespace || namespace === namespaceOf("self")) throw new Error("No network namespace was made.");

  return {
    enter: ["nsenter", `--target=${holder.pid}`, ...ENTER, "--"],
    async serve(server) {
      await once(server.listen(await newSocket()), "listening");
      return `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`;
    },
    close() {
      // With the holder gone, the namespace's number may be another's.
      if (ended.signal.aborted) return;
      ended.abort();
      const inside = readdirSync("/proc").filter(
        (pid) => /^\d+$/.test(pid) && namespaceOf(pid) === namespace,
      );
      for (const pid of inside) {
        try {
          process.kill(Number(pid), "SIGKILL");
        } catch {
          // It has just ended by itself.
        }
      }
    },
  };
}

function namespaceOf(pid: string): string | undefined {
  try {
    return readlinkSync(`/proc/${pid}/ns/net`);
  } catch {
    return undefined;
  }
}
