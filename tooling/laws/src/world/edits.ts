// What an agent, a person or a colleague does to files.
import { appendFileSync, chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import { type File, isAmong, LARGEST_SAVED_BYTES, linesOf, mayBeLeftOut } from "../model/files.ts";
import type { Cause } from "../model/ledger.ts";
import type { Place } from "./place.ts";
import type { World } from "./world.ts";

export const PADDING: string = ".".repeat(LARGEST_SAVED_BYTES);
const WEIGHTS = {
  "replace a line": 8,
  "add a line": 8,
  create: 6,
  delete: 2,
  rename: 3,
  "move out": 2,
  pack: 1,
  "grow or shrink": 1,
  chmod: 2,
  ignore: 1,
};

/** Long enough for two edits to merge cleanly, most of the time. */
export function textOf(word: string): string {
  return Array.from({ length: 8 }, (_, line) => `${word}-${line}\n`).join("");
}

interface Target {
  world: World;
  place: Place;
  /** A file that is there, and a path at which there has never been one. */
  path: string;
  file: File;
  fresh: string;
}

/** Each returns its account. */
const EDITS: Record<keyof typeof WEIGHTS, (target: Target) => string> = {
  "replace a line": (target) => splice(target, 1),
  "add a line": (target) => splice(target, 0),
  create({ world, place, fresh }) {
    writeFileSync(withFolder(place, fresh), textOf(world.unique("text")));
    return fresh;
  },
  delete({ place, path }) {
    rmSync(place.onDisk(path));
    return path;
  },
  rename: move,
  "move out": move,
  pack({ world, place, path, file, fresh }) {
    writeFileSync(withFolder(place, fresh), `${world.unique("pack")}\n${linesOf(file).join("\n")}\n`);
    rmSync(place.onDisk(path));
    return `${path} into ${fresh}`;
  },
  "grow or shrink"({ world, place, path, file }) {
    const small = file.text.replace(/^.*\.{100}\n/gm, "");
    writeFileSync(
      place.onDisk(path),
      small === file.text ? `${small}${world.unique("bulk")}${PADDING}\n` : small,
    );
    return path;
  },
  chmod({ world, place, path }) {
    const mode = world.random.pick([0o600, 0o600, 0o644, 0o700, 0o755]);
    chmodSync(place.onDisk(path), mode);
    return `${mode.toString(8)} ${path}`;
  },
  ignore({ world, place, path }) {
    const { root, files } = place.ledger.now;
    const rules = posix.join(world.subfolder || root, ".gitignore");
    const [lines, name] = [linesOf(files.get(rules)), posix.basename(path)];
    if (!lines.includes(name)) appendFileSync(withFolder(place, rules), `${name}\n`);
    else writeFileSync(place.onDisk(rules), files.get(rules)?.text.replace(`${name}\n`, "") || "none\n");
    return `${name}${lines.includes(name) ? " no longer" : ""} in ${rules}`;
  },
};

/** Makes one edit, and records it. A turn stays inside the project's root. */
export function edit(world: World, place: Place, cause: Cause): void {
  const { random } = world;
  const { files, root } = place.ledger.now;
  const scope = cause.by === "hand" ? place.prefix : root;
  const kind = random.weighted(WEIGHTS);
  const all = [...files].filter(([path]) => isAmong(path, [scope]) && !path.endsWith(".gitignore"));
  const recent = new Set(place.ledger.events.slice(-6).flatMap(({ paths }) => [...paths]));
  const isPreferred = (path: string): boolean =>
    kind === "move out" || kind === "pack"
      ? mayBeLeftOut(path, files)
      : recent.has(path) && random.chance(0.3);
  const [path, file] = random.pick(all.filter(([path]) => isPreferred(path))) ?? random.pick(all) ?? [];
  if (!path || !file) return;

  const folder = random.pick(["", "", "", "lib", "lib", "docs/deep", "scratch"]);
  const fresh = posix.join(random.pick([scope, "app"]), folder, world.unique("file"));
  world.tell(`${cause.by} in ${place.name}: ${kind} ${EDITS[kind]({ world, place, path, file, fresh })}`);
  world.tally.actions.add(kind);
  place.ledger.record(cause, { files: place.read() });
}

function splice({ world, place, path, file }: Target, removed: number): string {
  const [lines, line] = [file.text.split("\n"), world.unique("line")];
  const index = world.random.below(lines.length - 1);
  lines.splice(index, removed, line);
  writeFileSync(place.onDisk(path), lines.join("\n"));
  return `${path}:${index + 1} ${line}`;
}

function move({ place, path, fresh }: Target): string {
  renameSync(place.onDisk(path), withFolder(place, fresh));
  return `${path} to ${fresh}`;
}

function withFolder(place: Place, path: string): string {
  mkdirSync(dirname(place.onDisk(path)), { recursive: true });
  return place.onDisk(path);
}
