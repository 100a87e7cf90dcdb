// Reading and replacing an agent's settings file, which is the user's own and is often a link into their dotfiles.
import { closeSync, openSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { canonical, changedMeanwhile, explainIo, look, writeAtomically } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { describeFaults } from "@offshoot/session-format/internal/shared";
import * as z from "zod";

const BYTE_ORDER_MARK = "\uFEFF";
const MOST_LINKS = 40;

const groupSchema = z.looseObject({
  hooks: z.array(z.looseObject({ command: z.unknown() }).partial()).optional(),
});
const settingsSchema = z.looseObject({ hooks: z.record(z.string(), z.unknown()).optional() });

export type Settings = z.infer<typeof settingsSchema>;
export type HookGroup = z.infer<typeof groupSchema>;

/** An event's groups, in order. One that is not of the usual shape has no hooks. */
export function groupsOf({ hooks }: Settings, event: string): HookGroup[] {
  const groups = hooks?.[event];
  return Array.isArray(groups) ? groups.map((group) => groupSchema.safeParse(group).data ?? {}) : [];
}

export function parseSettings(text: string): Settings {
  return settingsSchema.parse(JSON.parse(text.trim() || "{}"));
}

export class SettingsFile {
  readonly path: string;
  /** Undefined if there is no such file. */
  readonly text: string | undefined;
  readonly settings: Settings;
  readonly #target: string;
  readonly #bytes: Buffer | undefined;

  /** Throws `INVALID_ARGUMENT` for a file that does not parse. */
  constructor(path: string) {
    this.path = path;
    this.#target = endOfLinks(path);
    this.#bytes = this.#read();
    try {
      this.text = this.#bytes && new TextDecoder("utf-8", { fatal: true }).decode(this.#bytes);
      this.settings = parseSettings(this.text ?? "");
    } catch (cause) {
      throw this.unusable(cause instanceof z.ZodError ? describeFaults(cause) : Object(cause).message);
    }
  }

  unusable(problem: string): OffshootError {
    return new OffshootError(
      "INVALID_ARGUMENT",
      `${this.path} was left alone, since it is not valid settings: ${problem}. Mend it, and try again.`,
    );
  }

  /** @param text Undefined removes the file. Links to it stay either way. */
  replace(text: string | undefined): void {
    if (text === this.text) return;
    const like = look(this.#target);
    // A rename would get past the file's own permissions.
    if (like) explainIo(`write ${this.path}`, () => closeSync(openSync(this.#target, "r+")));
    const requireUnchanged = (): void => {
      if (this.#read()?.toString("latin1") !== this.#bytes?.toString("latin1"))
        throw changedMeanwhile(this.path);
    };
    if (text === undefined) {
      requireUnchanged();
      explainIo(`remove ${this.path}`, () => rmSync(this.#target));
      return;
    }
    const mark = this.#bytes?.toString().startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    writeAtomically(this.#target, (write) => write(Buffer.from(mark + text)), {
      like,
      replace: true,
      beforeRename: requireUnchanged,
    });
  }

  #read(): Buffer | undefined {
    return explainIo(`read ${this.path}`, () => look(this.#target) && readFileSync(this.#target));
  }
}

/** Unlike `realpath`, this follows a link whose file is yet to be made. */
function endOfLinks(path: string): string {
  let at = path;
  for (let links = 0; links < MOST_LINKS && look(at)?.isSymbolicLink(); links++)
    at = resolve(canonical(dirname(at)), readlinkSync(at));
  return at;
}
