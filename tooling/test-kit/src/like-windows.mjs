// For `node --import`, on Linux. It has the process say that it is on Windows, and refuse what libuv refuses there.
import { ChildProcess } from "node:child_process";
import fs from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";

// This picks its binary by the platform, so it is loaded first.
createRequire(new URL("../../../package.json", import.meta.url))("fs-native-extensions");
Object.defineProperty(process, "platform", { value: "win32" });

const refusal = (code) => Object.assign(new Error(code), { code, errno: -1 });

// No signal can be sent. Some end the process outright, and SIGHUP is an error.
const { kill } = process;
process.kill = (pid, signal) => {
  if (signal === "SIGHUP") throw refusal("ENOSYS");
  return kill(pid, signal === 0 ? 0 : "SIGKILL");
};
const killChild = ChildProcess.prototype.kill;
ChildProcess.prototype.kill = function () {
  return killChild.call(this, "SIGKILL");
};

const { renameSync, ftruncateSync } = fs;
const isOpen = (path) =>
  fs
    .readdirSync("/proc/self/fd")
    .map((fd) => `/proc/self/fd/${fd}`)
    .some((link) => fs.existsSync(link) && fs.readlinkSync(link) === path);
fs.renameSync = (from, to) => {
  if (isOpen(to)) throw refusal("EPERM");
  renameSync(from, to);
};
fs.ftruncateSync = (fd, size) => {
  const [, flags] = /^flags:\s*(\d+)/m.exec(fs.readFileSync(`/proc/self/fdinfo/${fd}`, "utf8"));
  if (Number.parseInt(flags, 8) & fs.constants.O_APPEND) throw refusal("EPERM");
  ftruncateSync(fd, size);
};
syncBuiltinESMExports();
