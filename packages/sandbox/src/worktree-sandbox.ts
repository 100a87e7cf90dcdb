import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { canonical, look, namesIn } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { Confine, RunCommand, Sandbox, SandboxNeeds } from "@offshoot/workspace";
import {
  noteSandboxed,
  readWorktreeRecord,
  runCommand,
  type WorktreeRecord,
  worktreeHolding,
} from "@offshoot/workspace/internal";
import { findPrograms } from "./availability.ts";
import { environmentIn } from "./environment.ts";
import { disarmSubmodules, placeGuards, removeGuards } from "./git-guards.ts";
import { Keeper } from "./keeper.ts";
import type { Policy } from "./keeper-messages.ts";
import { confineWith, relaysFor } from "./launch.ts";
import { requireValid, type SandboxOptions } from "./options.ts";
import { PrivateRepository } from "./private-repository.ts";
import { Scratch } from "./scratch.ts";
import { homeFolders, placesOfKeys, placesOfProgram, placesOfTools } from "./visibility.ts";

interface Parts {
  record: WorktreeRecord;
  programs: Policy["programs"];
  scratch: Scratch;
  guards: string[];
  repository: PrivateRepository | undefined;
}

/** The sandbox of one of Offshoot's worktrees. Many can be open in one process. */
export class WorktreeSandbox implements Sandbox {
  readonly root: string;
  readonly scratch: string;
  readonly #options: SandboxOptions;
  readonly #parts: Parts;
  readonly #keepers: Keeper[] = [];
  /** By their needs. */
  readonly #confinements = new Map<string, Promise<Confine>>();
  #closing: Promise<string[]> | undefined;

  private constructor(options: SandboxOptions, parts: Parts) {
    this.root = parts.record.root;
    this.scratch = parts.scratch.folder("tmp");
    this.#options = options;
    this.#parts = parts;
  }

  /** @param folder The worktree, or a folder in it. */
  static async open(folder: string, options: SandboxOptions): Promise<WorktreeSandbox> {
    requireValid(options);
    const programs = findPrograms();
    const root = worktreeHolding(options.home, folder);
    const record = root === undefined ? undefined : readWorktreeRecord(root);
    if (!record)
      throw new OffshootError(
        "INVALID_ARGUMENT",
        `${folder} is no worktree of Offshoot's, so it has no sandbox.`,
      );
    noteSandboxed(record.root);

    const scratch = await Scratch.make(options.home);
    try {
      const guards = placeGuards(record.root, record.source?.subfolder ?? "");
      const repository =
        record.repository && look(join(record.root, ".git"))?.isFile()
          ? await PrivateRepository.make(record.root, record.repository, scratch.folder("git"))
          : undefined;
      return new WorktreeSandbox(options, { record, programs, scratch, guards, repository });
    } catch (error) {
      await scratch.remove();
      throw error;
    }
  }

  /** Runs a shell command inside. Nothing that it starts outlives it. */
  readonly run: RunCommand = async (command, options) =>
    runCommand(command, { ...options, confine: await this.confine() });

  makeFolder(): string {
    return mkdtempSync(join(this.#parts.scratch.folder("agents"), "a"));
  }

  async confine(needs: SandboxNeeds = {}): Promise<Confine> {
    if (this.#closing) throw new OffshootError("SANDBOX_UNAVAILABLE", "This sandbox has been closed.");
    const key = JSON.stringify(needs);
    const confinement = this.#confinements.get(key) ?? this.#start(needs);
    this.#confinements.set(key, confinement);
    return confinement;
  }

  /** Call it once nothing runs inside. It brings the commits out, and removes the scratch space. Returns warnings. */
  close(): Promise<string[]> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<string[]> {
    const { scratch, guards } = this.#parts;
    try {
      const warnings = await this.#settleGit();
      const refused = [...new Set(this.#keepers.flatMap((keeper) => keeper.refused))];
      if (refused.length === 0) return warnings;
      return [
        ...warnings,
        `The sandbox refused to connect to ${refused.join(", ")}. Allow any host that is needed.`,
      ];
    } finally {
      await Promise.all(this.#keepers.map((keeper) => keeper.close()));
      removeGuards(guards);
      await scratch.remove();
    }
  }

  async #settleGit(): Promise<string[]> {
    const { repository, scratch } = this.#parts;
    const [started] = this.#confinements.values();
    const confine = await started?.catch(() => undefined);
    if (!repository || !confine || !look(this.root)) return [];
    const warnThat = (what: string) => (error: unknown) => [`${what} ${Object(error).message}`];
    const ofCommits = await repository
      .bringCommitsOut(confine, scratch.folder("quarantine"))
      .then(() => [], warnThat("The commits made in the sandbox were not kept, though the files were."));
    const ofSubmodules = await disarmSubmodules(this.root).catch(
      warnThat(`Do not run git in ${this.root}, whose submodules could not be made safe.`),
    );
    return [...ofCommits, ...ofSubmodules];
  }

  async #start(needs: SandboxNeeds): Promise<Confine> {
    const { scratch, repository } = this.#parts;
    const { variables = [], env } = this.#options;
    const policy = this.#policyFor(needs);
    const keeper = new Keeper(policy, scratch.folder("empty"));
    this.#keepers.push(keeper);
    const preparation = [...(repository ? [repository.preparation] : []), ...relaysFor(policy)];
    return confineWith(
      await keeper.launcher,
      { ...environmentIn(this.scratch, variables), ...env },
      preparation,
    );
  }

  #policyFor(needs: SandboxNeeds): Policy {
    const { record, programs, guards, repository } = this.#parts;
    const { home, hidden = [], allowedHosts = [], readable = [] } = this.#options;
    const hosts = [...allowedHosts, ...(needs.hosts ?? [])];
    requireValid({ home, allowedHosts: hosts });
    // A set-up may copy or link from the folder that the worktree was made from.
    const projects = [record.origin, record.source?.root ?? record.origin];
    const envFiles = projects.flatMap((project) =>
      namesIn(project).flatMap((name) => (/^\.env(rc|\..+)?$/.test(name) ? join(project, name) : [])),
    );
    // These stay hidden whatever is asked for, though a path inside one can be opened.
    const closed = [...homeFolders(), home, ...hidden, ...(record.repository ? [record.repository] : [])];
    const keys = [...placesOfKeys(), ...envFiles, ...(needs.hidden ?? [])];
    const found = [
      ...placesOfTools(),
      ...[...Object.values(programs), ...(needs.programs ?? [])].flatMap(placesOfProgram),
      ...projects,
      ...(repository?.borrowed ?? []),
    ];
    return {
      hosts,
      hidden: [...closed, ...keys].filter((path) => canonical(path) !== "/"),
      // A place of keys opens only if it is asked for by name.
      readable: except([...except(found, keys), ...readable, ...(needs.readable ?? [])], closed),
      writable: [
        this.root,
        this.scratch,
        ...(repository ? [repository.directory] : []),
        ...(needs.writable ?? []),
      ],
      frozen: guards,
      programs,
    };
  }
}

function except(paths: readonly string[], others: readonly string[]): string[] {
  const excepted = new Set(others.map(canonical));
  return [...new Set(paths)].filter((path) => look(path) && !excepted.has(canonical(path)));
}
