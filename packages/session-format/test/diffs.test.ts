import { diffLineText, diffOfCall } from "@offshoot/session-format/internal/diffs";
import { subjectOf } from "@offshoot/session-format/internal/shared";
import { expect, it } from "vitest";

const PATCH = [
  "*** Begin Patch",
  "*** Update File: a.ts",
  "*** Move to: b.ts",
  "@@ class A",
  " one",
  "-two",
  "@@",
  "+three",
  "*** End of File",
  "*** Delete File: c.ts",
  "*** End Patch",
].join("\n");
const PATCHED = ["@@ Update: a.ts", "@@ Move to: b.ts", " one", "-two", "@@", "+three", "@@ Delete: c.ts"];
const HEREDOC = `apply_patch <<'EOF'\n${PATCH}\nEOF\n`;

it.each([
  ["Edit", { old_string: "a\nb", new_string: "a\nb\nc" }, [" a", " b", "+c"]],
  [
    "MultiEdit",
    {
      edits: [
        { old_string: "a", new_string: "b" },
        { old_string: "c", new_string: "" },
      ],
    },
    ["-a", "+b", "@@", "-c"],
  ],
  ["Write", { content: "a\r\nb\r\n" }, ["+a", "+b"]],
  ["edit", { edits: [{ oldText: "a", newText: "b" }] }, ["-a", "+b"]],
  ["apply_patch", { input: PATCH }, PATCHED],
  ["shell", { command: ["apply_patch", PATCH] }, PATCHED],
  ["shell", { command: ["bash", "-lc", HEREDOC] }, PATCHED],
  ["exec_command", { cmd: `${HEREDOC}rm -r build` }, undefined],
  ["Edit", { edits: [null], old_string: 1 }, undefined],
  ["Read", { file_path: "a" }, undefined],
])("shows what call %# of %s changes", (name, args, lines) => {
  expect(diffOfCall(name, args)?.map(diffLineText)).toEqual(lines);
});

it("takes a patch's files for its subject", () => {
  expect(subjectOf({ input: PATCH })?.text).toBe("a.ts, b.ts, c.ts");
});
