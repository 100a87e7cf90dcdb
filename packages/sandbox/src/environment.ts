import { join } from "node:path";

/** A key may have any name, so only variables that are known to hold none pass. */
const HARMLESS =
  /^(PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|CI|LANG|LANGUAGE|LC_\w+|(NO|FORCE)_COLOR|GIT_(AUTHOR|COMMITTER)_(NAME|EMAIL)|NODE_(ENV|PATH|EXTRA_CA_CERTS)|SSL_CERT_(FILE|DIR)|(JAVA|RUSTUP|VOLTA|PNPM|GEM|ANDROID)_HOME|(NVM|ASDF_DATA|SDKMAN)_DIR|(PYENV|RBENV|DOTNET)_ROOT|(PYTHON|GEM_|LD_LIBRARY_|PKG_CONFIG_)PATH|GOROOT|VIRTUAL_ENV|CONDA_PREFIX|CC|CXX)$/;

/** The environment in a sandbox. Tools are pointed at the scratch space for what they would keep in the home folder. */
export function environmentIn(scratch: string, named: readonly string[]): NodeJS.ProcessEnv {
  const passed = Object.entries(process.env).filter(([name]) => HARMLESS.test(name) || named.includes(name));
  const cache = join(scratch, "cache");
  return {
    XDG_CACHE_HOME: cache,
    npm_config_cache: join(cache, "npm"),
    pnpm_config_store_dir: join(cache, "pnpm"),
    CARGO_HOME: join(cache, "cargo"),
    GOMODCACHE: join(cache, "go"),
    GRADLE_USER_HOME: join(cache, "gradle"),
    // Node's own `fetch` ignores the proxy without this.
    NODE_USE_ENV_PROXY: "1",
    ...Object.fromEntries(passed),
    TMPDIR: scratch,
    // The library would also keep private networks from the proxy, which is the only way to them.
    NO_PROXY: "localhost,127.0.0.1,::1",
    no_proxy: "localhost,127.0.0.1,::1",
  };
}
