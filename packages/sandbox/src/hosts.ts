import * as z from "zod";

const LABEL = "[a-z0-9_-]+";
const HOST = new RegExp(
  String.raw`^(localhost|\[[0-9a-f:]+\]|(\*\.)?${LABEL}(\.${LABEL})+)(:[1-9]\d{0,4})?$`,
  "i",
);
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(?::(\d+))?$/i;

export const hostSchema = z
  .string()
  .regex(HOST, {
    error: ({ input }) =>
      `${JSON.stringify(input)} is no host. Write one as example.com, *.example.com or localhost:5432`,
  })
  .refine((host) => !LOOPBACK.test(host) || loopbackPorts([host]).length > 0, {
    error: ({ input }) => `${input} would open every server on this machine. Add a port, as in ${input}:5432`,
  });

/** The hosts that are servers on this machine. */
export function loopbackPorts(hosts: readonly string[]): { name: string; port: number }[] {
  return hosts.flatMap((host) => {
    const [, name, port] = LOOPBACK.exec(host) ?? [];
    return name && port ? { name, port: Number(port) } : [];
  });
}
