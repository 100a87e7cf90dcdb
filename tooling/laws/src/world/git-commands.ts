// Ordinary git life. A command may fail, as it would for a user, and then it is tidied up after.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Cause } from "../model/ledger.ts";
import { edit } from "./edits.ts";
import { gitIn, headIn, type Place } from "./place.ts";
import type { World } from "./world.ts";

const WEIGHTS = { commit: 5, switch: 4, pull: 4, rebase: 3, stash: 2, "stash pop": 2, init: 2 };

type Command = (world: World, place: Place, cause: Cause) => boolean;

const COMMANDS: Record<keyof typeof WEIGHTS, Command> = {
  commit: (world, place, cause) =>
    place.git("add", "--all") !== undefined &&
    run(world, place, cause, ["commit", "-m", world.unique("Work")]),
  switch(world, place, cause) {
    const { branch } = place.ledger.now;
    const others = place.ledger.events
      .flatMap(({ before }) => before.branch ?? [])
      .filter((each) => each !== branch);
    // The product names a worktree's branch, and may rename it, so only those of the history are gone back to.
    const other = world.random.pick(others.filter((each) => !each.startsWith("offshoot/")));
    if (world.random.chance(0.6)) COMMANDS.commit(world, place, cause);
    return run(world, place, { ...byGit(cause), how: "switch" }, [
      "switch",
      ...(other ? [other] : ["-c", world.unique("branch")]),
    ]);
  },
  pull: (world, place, cause) => pull(world, place, cause, "--no-rebase", ["merge", "--abort"]),
  rebase(world, place, cause) {
    COMMANDS.commit(world, place, cause);
    return place === world.project
      ? pull(world, place, cause, "--rebase", ["rebase", "--abort"])
      : run(world, place, byGit(cause), ["rebase", "main"], ["rebase", "--abort"]);
  },
  stash: (world, place, cause) => run(world, place, { ...cause, how: "stash" }, ["stash"]),
  "stash pop": (world, place, cause) =>
    run(world, place, { ...cause, how: "unstash" }, ["stash", "pop"], ["reset"]),
  init,
};

/** Runs one command, and records it. */
export function gitCommand(world: World, place: Place, cause: Cause): void {
  const kind = place.ledger.now.repository ? world.random.weighted(WEIGHTS) : "init";
  if (COMMANDS[kind](world, place, cause)) world.tally.actions.add(`git ${kind}`);
}

const byGit = (cause: Cause): Cause => ({ ...cause, by: "git" });

function run(world: World, place: Place, cause: Cause, args: string[], tidying?: string[]): boolean {
  const succeeded = place.git(...args) !== undefined;
  if (!succeeded && tidying) place.git(...tidying);
  // git removes a folder that it has emptied.
  mkdirSync(place.onDisk(world.subfolder), { recursive: true });
  const checkout = headIn(place.onDisk(place.ledger.now.root));
  const { paths } = place.ledger.record(cause, { files: place.read(), ...checkout });
  world.tell(
    `${cause.by} in ${place.name}: git ${args.join(" ")}${succeeded ? "" : " (failed)"} [${[...paths]}]`,
  );
  return succeeded;
}

function pull(world: World, place: Place, cause: Cause, how: string, tidying: string[]): boolean {
  const { upstream } = world;
  if (!upstream || place.ledger.now.repository !== upstream.ledger.now.repository) return false;
  const colleague: Cause = { by: "colleague", how: "edit" };
  edit(world, upstream, colleague);
  upstream.git("add", "--all");
  upstream.git("commit", "-m", world.unique("Upstream"));
  return run(world, place, byGit(cause), ["pull", how, "--no-edit", upstream.folder, "main"], tidying);
}

/** Makes a repository at, above or below the project's root. By hand, it may take the place of the one that is there. */
function init(world: World, place: Place, cause: Cause): boolean {
  if (place !== world.project) return false;
  const now = place.ledger.now;
  const root = now.repository ? world.subfolder : world.random.pick(["", "app"]);
  if (now.repository && root === now.root) {
    if (cause.by !== "hand" || world.places.length > 1) return false;
    rmSync(join(place.onDisk(root), ".git"), { recursive: true });
  }
  const repository = world.unique("repository");
  for (const args of [
    ["init", "--template="],
    ["add", "."],
    ["commit", "-m", repository],
  ])
    gitIn(place.onDisk(root), ...args);
  place.ledger.record(cause, { root, repository, ...headIn(place.onDisk(root)) });
  world.tell(`${cause.by} in ${place.name}: git init in ${root || "the outermost folder"}`);
  return true;
}
