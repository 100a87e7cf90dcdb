import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { bestEffort, expandHome, look, makeFolders, namesIn } from "@offshoot/disk";
import type { Confine } from "@offshoot/workspace";
import {
  anyStatus,
  dropGitRedirects,
  runGit,
  runLaunch,
  runUsersGit,
  withoutUntrustedPrograms,
} from "@offshoot/workspace/internal";
import { quote } from "./launch.ts";

/** The settings that shape a commit. Others, such as a remote's address, may hold a key. */
const SHARED_SETTINGS = String.raw`^(user\.(name|email)|core\.(autocrlf|eol|safecrlf|filemode|symlinks|ignorecase|hookspath)|filter\..+)$`;

/**
 * The repository that a worktree has inside its sandbox. It starts as the worktree stands, and borrows the user's
 * objects. Anything may be written in it, so no git outside the sandbox ever opens it.
 */
export class PrivateRepository {
  readonly directory: string;
  /** The folders of objects that it borrows. */
  readonly borrowed: string[] = [];
  readonly #root: string;
  readonly #usersRepository: string;
  /** Where the worktree's `.git` file points. */
  #usersDirectory = "";
  /** Empty on a branch with no commit. */
  #start = "";
  #format = "";

  private constructor(root: string, usersRepository: string, directory: string) {
    this.#root = root;
    this.#usersRepository = usersRepository;
    this.directory = directory;
  }

  static async make(root: string, usersRepository: string, directory: string): Promise<PrivateRepository> {
    const repository = new PrivateRepository(root, usersRepository, directory);
    await repository.#fill();
    return repository;
  }

  /**
   * A shell line to run inside, where the user's repository is an empty folder in memory. It makes a link by which the
   * worktree's unchanged `.git` file leads here. Setting `GIT_DIR` would also redirect the repositories that tests make.
   */
  get preparation(): string {
    const link = this.#usersDirectory;
    return `mkdir -p ${quote(dirname(link))} && ln -sT ${quote(this.directory)} ${quote(link)} || exit`;
  }

  /** Moves the worktree's own branch to the commit that is checked out here, once git has checked all that is new. */
  async bringCommitsOut(confine: Confine, quarantine: string): Promise<void> {
    const [cwd, start] = [this.#root, this.#start];
    const inside = (args: string[], input?: string): Promise<Buffer> =>
      runLaunch(confine({ command: "git", args }), { cwd, input });
    const tip = String(await inside(["rev-list", "--max-count=1", "--ignore-missing", "HEAD", "--"])).trim();
    if (tip === start || tip === "") return;
    if (!/^[0-9a-f]{40,64}$/.test(tip)) throw new Error("Its HEAD is no commit.");

    const packing = ["pack-objects", "--quiet", "--revs", "--local", "--stdout"];
    const range = start ? `${tip}\n^${start}\n` : `${tip}\n`;
    const env = {
      ...dropGitRedirects({ ...process.env }),
      GIT_OBJECT_DIRECTORY: quarantine,
      GIT_NO_LAZY_FETCH: "1",
    };
    this.#borrowIn(quarantine);
    await runGit(["index-pack", "--strict", "--stdin"], { cwd, env, input: await inside(packing, range) });
    // Packed afresh, so that it is whole, and holds nothing that the commits do not need.
    const { stdout: checked } = await runGit(packing, { cwd, env, input: range });
    await runGit(["unpack-objects", "-q"], { cwd, input: checked });

    // A merge tells a session's own commits from pulled ones by these words.
    const reason = `${start ? "commit" : "commit (initial)"}: made in a sandbox`;
    await runUsersGit(cwd, ["update-ref", "-m", reason, "HEAD", tip, start]);
    const reset = ["read-tree", "--no-recurse-submodules", "--reset", "-i", "HEAD"];
    await runUsersGit(cwd, [...(await withoutUntrustedPrograms(cwd)), ...reset]);
  }

  async #fill(): Promise<void> {
    const ask = (...args: string[]): Promise<string> => runUsersGit(this.#root, args, anyStatus);
    const [facts, branch, refs, settings, excludesFile, counts] = await Promise.all([
      ask("rev-parse", "--absolute-git-dir", "--show-object-format", "--verify", "--quiet", "HEAD"),
      ask("symbolic-ref", "--quiet", "HEAD"),
      ask("for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"),
      // Not through `ask`, whose own settings would be listed.
      runGit(["config", "-z", "--get-regexp", SHARED_SETTINGS], { cwd: this.#root, answers: anyStatus }),
      ask("config", "core.excludesFile"),
      ask("-c", "core.quotePath=false", "count-objects", "-v"),
    ]);
    [this.#usersDirectory = "", this.#format = "", this.#start = ""] = facts.split("\n");
    this.borrowed.push(
      join(this.#usersRepository, "objects"),
      ...(counts.match(/(?<=^alternate: ).+/gm) ?? []),
    );

    makeFolders(join(this.directory, "refs"));
    this.#borrowIn(join(this.directory, "objects"));
    this.#write("HEAD", branch ? `ref: ${branch}` : this.#start);
    if (refs) this.#write("packed-refs", refs);
    this.#write("config", this.#config(String(settings.stdout)));
    const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "ignore");
    const rules = [expandHome(excludesFile) || usual, join(this.#usersRepository, "info", "exclude")];
    const readRules = (path: string): string => bestEffort(() => readFileSync(path, "utf8")) ?? "";
    this.#write(
      "info/exclude",
      rules
        .filter((path) => path.startsWith("/"))
        .map(readRules)
        .join("\n"),
    );
    this.#copy(this.#usersRepository, ["hooks", "shallow", "info/attributes"]);
    const indexes = namesIn(this.#usersDirectory).filter((name) => /^(index$|sharedindex\.)/.test(name));
    this.#copy(this.#usersDirectory, indexes);
  }

  /** @param shared As `git config -z` lists them. */
  #config(shared: string): string {
    const isUsual = this.#format === "sha1";
    const settings = [
      `core.repositoryformatversion\n${isUsual ? 0 : 1}`,
      ...(isUsual ? [] : [`extensions.objectformat\n${this.#format}`]),
      // For a user, such as a worker's, who has told git no name.
      "user.name\nOffshoot",
      "user.email\noffshoot@localhost",
      "gc.auto\n0",
      ...shared.split("\0").slice(0, -1),
    ];
    const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
    const lines = settings.map((setting) => {
      const [, section, part, name, value = "true"] =
        /^(\w+)(?:\.([^\n]+))?\.([\w-]+)(?:\n(.*))?$/s.exec(setting) ?? [];
      return `[${section}${part ? ` ${quoted(part)}` : ""}]\n\t${name} = ${quoted(value)}`;
    });
    return lines.join("\n");
  }

  #borrowIn(objects: string): void {
    makeFolders(join(objects, "info"));
    writeFileSync(join(objects, "info", "alternates"), `${join(this.#usersRepository, "objects")}\n`);
  }

  #write(name: string, text: string): void {
    makeFolders(dirname(join(this.directory, name)));
    writeFileSync(join(this.directory, name), `${text}\n`);
  }

  #copy(from: string, names: readonly string[]): void {
    for (const name of names.filter((each) => look(join(from, each))))
      cpSync(join(from, name), join(this.directory, name), { recursive: true, preserveTimestamps: true });
  }
}
