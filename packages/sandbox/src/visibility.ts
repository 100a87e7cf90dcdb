// What may be read in a sandbox. The whole home folder is hidden, since keys turn up anywhere in it. Only tools show through.
import { homedir, userInfo } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { bestEffort, canonical, look } from "@offshoot/disk";

/** These stay hidden where they are links out of the home folder, or lie in a folder that was made readable. */
const KEYS_IN_HOME =
  `.ssh .gnupg .aws .azure .kube .docker .netrc .npmrc .pypirc .pgpass .git-credentials .config/gh
  .config/gcloud .local/share/keyrings .offshoot .pi .claude .claude.json .codex`.split(/\s+/);
const KEYS_ELSEWHERE = ["/run/user", "/run/secrets", "/run/credentials", "/mnt/c/Users"];
/** Each may move keys out of the home folder. */
const KEY_VARIABLES =
  `OFFSHOOT_HOME PI_CODING_AGENT_DIR CLAUDE_CONFIG_DIR CODEX_HOME XDG_CONFIG_HOME XDG_RUNTIME_DIR
  GNUPGHOME KUBECONFIG DOCKER_CONFIG GH_CONFIG_DIR GIT_CONFIG_GLOBAL NETRC PGPASSFILE NPM_CONFIG_USERCONFIG
  AWS_SHARED_CREDENTIALS_FILE AWS_WEB_IDENTITY_TOKEN_FILE GOOGLE_APPLICATION_CREDENTIALS CLOUDSDK_CONFIG`.split(
    /\s+/,
  );

/** Where version managers keep the programs that their stubs on the `PATH` start. */
const TOOLS_IN_HOME =
  `.nvm .volta .fnm .asdf .tool-versions .pyenv .rbenv .rvm .rustup .sdkman .ghcup .nix-profile
  .bun/install/global .local/share/fnm .local/share/mise .local/share/pipx .local/share/uv/python .local/share/uv/tools
  .local/pipx .cache/ms-playwright`.split(/\s+/);
const BESIDE_BIN = ["lib", "lib64", "libexec", "include", "pyvenv.cfg"];

/** `HOME` may name another folder than the account's. */
export function homeFolders(): string[] {
  return [homedir(), bestEffort(() => userInfo().homedir) ?? "/"].filter((home) => canonical(home) !== "/");
}

export function placesOfKeys(): string[] {
  return [
    ...KEYS_IN_HOME.map((name) => join(homedir(), name)),
    ...KEYS_ELSEWHERE,
    ...KEY_VARIABLES.flatMap(pathsIn),
  ];
}

export function placesOfTools(): string[] {
  const folders = [...pathsIn("PATH"), dirname(process.execPath)];
  const beside = (bin: string): string[] => BESIDE_BIN.map((name) => join(dirname(bin), name));
  return [
    ...folders,
    ...folders.filter((folder) => basename(folder) === "bin").flatMap(beside),
    ...TOOLS_IN_HOME.map((name) => join(homedir(), name)),
  ];
}

/** A program, and what it loads: the packages that it was installed with, or else its folder. */
export function placesOfProgram(path: string): string[] {
  const real = canonical(path);
  if (!isAbsolute(path) || !look(real)?.isFile()) return [];
  return [path, real].flatMap((each) => [/^.*?\/node_modules(?=\/)/.exec(each)?.[0] ?? dirname(each), each]);
}

function pathsIn(variable: string): string[] {
  return process.env[variable]?.split(delimiter).filter(isAbsolute) ?? [];
}
