import { setTimeout } from "node:timers/promises";

const PATIENCE = 60_000;

const withoutSpaces = (text: string): string => text.replace(/\s/g, "");

/** A program in a real terminal, which is tmux's. */
export interface Terminal {
  screen(): Promise<string>;
  /** Resolves with the screen once it shows this. Fails with the screen if it never does. */
  waitFor(expected: string | RegExp): Promise<string>;
  /** Keys by tmux's names, such as `Escape`, `Enter` and `C-c`. */
  press(...keys: string[]): Promise<void>;
  type(text: string): Promise<void>;
  /** Types a line, waits until it shows at the cursor, and presses Enter. */
  submit(text: string): Promise<void>;
  /** Closes the window, as a user might. The program gets SIGHUP. */
  close(): Promise<void>;
}

/** @param tmux Runs tmux on a server of this terminal's own, and returns what it prints. */
export async function openTerminal(
  tmux: (...args: string[]) => Promise<string>,
  command: readonly string[],
): Promise<Terminal> {
  await tmux(
    ...["start-server", ";", "set", "-g", "remain-on-exit", "on", ";", "set", "-s", "escape-time", "0", ";"],
    // Through `env`, since tmux gives a command of one word to a shell.
    ...["new-session", "-d", "-x", "160", "-y", "50", "env", ...command],
  );
  async function until(what: string, shows: (screen: string) => boolean | Promise<boolean>): Promise<string> {
    for (const deadline = Date.now() + PATIENCE; ; await setTimeout(100)) {
      const screen = await terminal.screen();
      if (await shows(screen)) return screen;
      if (Date.now() > deadline || screen.includes("Pane is dead"))
        throw new Error(`The terminal never showed ${what}:\n${screen}`);
    }
  }
  /** The cursor's row, after the one above it, from which a line may have wrapped. */
  async function atCursor(): Promise<string> {
    const [y, ...rows] = (await tmux("display", "-p", "#{cursor_y}", ";", "capture-pane", "-p")).split("\n");
    return rows
      .slice(0, Number(y) + 1)
      .slice(-2)
      .join("");
  }
  const terminal: Terminal = {
    screen: () => tmux("capture-pane", "-p", "-J"),
    waitFor: (expected) =>
      until(String(expected), (screen) =>
        typeof expected === "string" ? screen.includes(expected) : expected.test(screen),
      ),
    press: async (...keys) => void (await tmux("send-keys", ...keys)),
    type: async (text) => void (await tmux("send-keys", "-l", "--", text.replace(/;$/, "\\;"))),
    async submit(text) {
      await terminal.type(text);
      // Elsewhere on the screen, an earlier prompt or a tip may have the same words.
      const end = withoutSpaces(text.replace(/^!/, "")).slice(-20);
      await until(`${text} at its cursor`, async () => withoutSpaces(await atCursor()).includes(end));
      // Both agents take an Enter that comes right after other keys for part of a paste.
      await setTimeout(300);
      await terminal.press("Enter");
    },
    close: async () => void (await tmux("kill-server")),
  };
  return terminal;
}
