// Starting one program in a sandbox.
import type { Confine } from "@offshoot/workspace";
import { loopbackPorts } from "./hosts.ts";
import { type Policy, SCRIPT_VARIABLE } from "./keeper-messages.ts";

/** Where the library's proxy listens inside. */
const PROXY_PORT = 3128;
const VARIABLE_NAME = /^[A-Za-z_]\w*$/;

export const quote = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/**
 * The program and its whole environment travel as a script, which is read only once inside. So a variable such as
 * `LD_LIBRARY_PATH` cannot steer what builds the sandbox.
 * @param preparation Lines for the shell, to run before each program.
 */
export function confineWith(
  launcher: string,
  base: NodeJS.ProcessEnv,
  preparation: readonly string[],
): Confine {
  return ({ command, args, env }) => {
    const variables = Object.entries({ ...base, ...env }).flatMap(([name, value]) =>
      value !== undefined && VARIABLE_NAME.test(name) ? quote(`${name}=${value}`) : [],
    );
    const script = [
      `unset ${SCRIPT_VARIABLE}`,
      ...preparation,
      `export ${variables.join(" ")} >/dev/null`,
      `exec -- ${[command, ...args].map(quote).join(" ")}`,
    ];
    return {
      command: "/bin/sh",
      args: ["-c", `exec ${launcher}`],
      env: { PATH: "/usr/bin:/bin", [SCRIPT_VARIABLE]: script.join("\n") },
    };
  };
}

/**
 * A sandbox has a loopback of its own. These lines make each allowed port of this machine's answer there too,
 * through the proxy, so that even a client that knows nothing of proxies reaches it.
 */
export function relaysFor({ hosts, programs }: Policy): string[] {
  const byPort = new Map(loopbackPorts(hosts).map(({ name, port }) => [port, name]));
  return [...byPort].map(([port, name]) => {
    const listen = name === "[::1]" ? `TCP6-LISTEN:${port},bind=[::1]` : `TCP4-LISTEN:${port},bind=127.0.0.1`;
    const onward = `PROXY:127.0.0.1:${name}:${port},proxyport=${PROXY_PORT},proxyauth=`;
    const isListening = `grep -qs ':${port.toString(16).toUpperCase().padStart(4, "0")} 0*:0000 0A' /proc/net/tcp{,6}`;
    return `(
      signIn=\${HTTP_PROXY#http://}
      ${quote(programs.socat)} -t 60 ${quote(`${listen},fork,reuseaddr`)} ${quote(onward)}"\${signIn%@*}" &
      until ${isListening} || ! kill -0 $!; do sleep 0.005; done
    ) </dev/null >/dev/null 2>&1`;
  });
}
