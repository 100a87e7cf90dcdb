import { execFileSync } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const pages = globSync(["README.md", "docs/*.md", "{apps,packages}/*/README.md"], { cwd: ROOT });

/** Hides what differs from run to run: new session ids, and where the checkout and the fork are. */
const steady = (text) =>
  text
    .replace(/\S+Z_\S+\.jsonl/g, "<file>")
    .replace(/\w{8}(-\w{4}){3}-\w{12}|(?<=──◆ )\w{8}/g, "<id>")
    .replace(/ · [/~]\S* · /g, " · <folder> · ");

describe.each(
  pages.filter((page) => /```(ts|console)|\]\((?!https:|#)/.test(readFileSync(join(ROOT, page), "utf8"))),
)("%s", (page) => {
  const folder = join(ROOT, dirname(page));
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = (language) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, body]) => body);
  const links = [...text.matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, target]) => target);

  if (links.length > 0) {
    it("links to files that exist", () => {
      expect(links.filter((target) => !existsSync(join(folder, target)))).toEqual([]);
    });
  }

  for (const code of blocks("ts")) {
    it("has an example that prints what its comments say", () => {
      const output = execFileSync(process.execPath, ["--input-type=module-typescript", "--eval", code], {
        cwd: folder,
        encoding: "utf8",
      });
      expect(output.trimEnd().split("\n")).toEqual(
        [...code.matchAll(/console\.log.*; \/\/ (.*)/gm)].map(([, line]) => line),
      );
    });
  }

  for (const transcript of blocks("console")) {
    it("has commands that print what it shows", () => {
      for (const step of transcript.split(/^\$ /m).slice(1)) {
        const [command, ...shown] = step.trimEnd().split("\n");
        const line = command.replace(/^(npm start --|offshoot)/, '"$0" apps/cli/bin.mjs');
        const output = steady(
          execFileSync("bash", ["-c", line, process.execPath], { cwd: ROOT, encoding: "utf8" }),
        );
        for (const part of steady(shown.join("\n")).split(/^…$/m)) expect(output).toContain(part);
      }
    });
  }
});

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (path) =>
  [...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it("links only to headings that exist", () => {
  const links = pages.flatMap((page) =>
    [...readFileSync(join(ROOT, page), "utf8").matchAll(/\]\((?!https:)([^)#]*)#([^)]+)\)/g)].map(
      ([, target, anchor]) => ({ page, target: target ? join(dirname(page), target) : page, anchor }),
    ),
  );
  const broken = links.filter(({ target, anchor }) => {
    const file = target.endsWith(".md") ? target : join(target, "README.md");
    return !anchorsOf(join(ROOT, file)).includes(anchor);
  });
  expect(links).not.toEqual([]);
  expect(broken).toEqual([]);
});
