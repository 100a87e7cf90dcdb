// Every line that is written is unique. So a folder is a set of facts, and no merge algorithm is needed to judge it.
import { posix } from "node:path";

/** The limit that histories are played with. */
export const LARGEST_SAVED_BYTES = 4096;
const MARKER = /^([<=>|])\1{6}/;
const MODES = ["(private)", "(executable)"];

export interface File {
  text: string;
  isPrivate: boolean;
  isExecutable: boolean;
}

/** By their paths from the outermost folder of the project. */
export type Files = ReadonlyMap<string, File>;

/** That the file at a path has a line, or a mode. */
export type Fact = `${string}: ${string}`;

export const pathOf = (fact: Fact): string => fact.slice(0, fact.indexOf(": "));
export const lineOf = (fact: Fact): string => fact.slice(fact.indexOf(": ") + 2);
export const isMode = (fact: Fact): boolean => MODES.includes(lineOf(fact));

/** Without conflict markers, and without the dots that make a file large. */
export function linesOf(file: File | undefined): string[] {
  const lines = file?.text.split("\n").map((line) => line.replace(/\.*\r?$/, "")) ?? [];
  return lines.filter((line) => line !== "" && !MARKER.test(line));
}

export function allLines(files: Files): Set<string> {
  return new Set([...files.values()].flatMap(linesOf));
}

export function factsOf(files: Files): Set<Fact> {
  return new Set(
    [...files].flatMap(([path, file]) => {
      const modes = MODES.filter((_, index) => [file.isPrivate, file.isExecutable][index]);
      return [...linesOf(file), ...modes].map((line): Fact => `${path}: ${line}`);
    }),
  );
}

export function isSame(a: File | undefined, b: File | undefined): boolean {
  return a?.text === b?.text && a?.isPrivate === b?.isPrivate && a?.isExecutable === b?.isExecutable;
}

export function changedPaths(before: Files, after: Files): string[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => !isSame(before.get(path), after.get(path))).sort();
}

export function changedFacts(before: Files, after: Files): Set<Fact> {
  return factsOf(before).symmetricDifference(factsOf(after));
}

export function isLarge(file: File | undefined): boolean {
  return (file?.text.length ?? 0) > LARGEST_SAVED_BYTES;
}

/** Histories write only rules that are a plain name, which matches at any depth. */
export function isIgnored(path: string, files: Files): boolean {
  const names = path.split("/");
  return names.some((_, depth) => {
    const rules = linesOf(files.get(posix.join(...names.slice(0, depth), ".gitignore")));
    return names.slice(depth).some((name) => rules.includes(name));
  });
}

/** A checkpoint must have every other file. It has one of these too, if it is ignored and yet tracked. */
export function mayBeLeftOut(path: string, files: Files): boolean {
  return isLarge(files.get(path)) || isIgnored(path, files);
}

/** Whether a path is one of some, or lies in one. The empty path holds all. */
export function isAmong(path: string, holders: readonly string[]): boolean {
  return holders.some((holder) => holder === "" || path === holder || path.startsWith(`${holder}/`));
}
