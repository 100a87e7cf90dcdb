import { callSubject, sumUsage } from "@offshoot/session-format";
import {
  dollars,
  duration,
  recency,
  size,
  spent,
  spentOwnAndInherited,
  subjectOf,
  tokens,
} from "@offshoot/session-format/internal/shared";
import { expect, it } from "vitest";

it("words money, sizes and times", () => {
  expect({
    dollars: [0, 0.0001, 0.004, 0.02, 0.0234, 0.0999, 12].map(dollars),
    tokens: [0, 999, 12_345, 999_600].map(tokens),
    size: [0, 999, 1000, 999_999, 5e12].map(size),
    duration: [1000, 1234, 45_600, 90_000, 7_200_000].map(duration),
    recency: [-120_000, 0, 300_000, 3_600_000, 29 * 86_400_000, 30 * 86_400_000].map(recency),
  }).toEqual({
    dollars: ["$0.00", "<$0.001", "$0.004", "$0.02", "$0.023", "$0.10", "$12.00"],
    tokens: ["0 tokens", "999 tokens", "12.3K tokens", "1M tokens"],
    size: ["0 B", "999 B", "1 kB", "1 MB", "5000 GB"],
    duration: ["1 s", "1.2 s", "46 s", "1.5 min", "2 h"],
    recency: [undefined, "now", "5m", "1h", "29d", undefined],
  });
});

it.each([
  [{ timeout: 1, cmd: "ls" }, "ls", "ls"],
  [{ path: "src", pattern: "todo" }, "todo", "src"],
  [{ limit: 1, query: "zod" }, "zod", undefined],
  [{ workdir: "/a", command: ["/bin/zsh", "-lc", "ls | wc"] }, "ls | wc", "ls | wc"],
  [{ workdir: "/a", command: ["rg", "two words"] }, "rg 'two words'", "rg 'two words'"],
  [undefined, undefined, undefined],
])("finds the subject of %j", (args, subject, commandOrPath) => {
  expect({ subject: subjectOf(args)?.text, commandOrPath: callSubject(args) }).toEqual({
    subject,
    commandOrPath,
  });
});

it("says when a cost is not known, or only partly", () => {
  const known = { ...sumUsage([]), cost: 1.2 };
  const unknown = { ...sumUsage([]), costUnknown: true };
  expect([known, unknown, sumUsage([unknown, known])].map(spent)).toEqual([
    "$1.20",
    "cost unknown",
    "at least $1.20",
  ]);
  expect(spentOwnAndInherited(known, unknown)).toBe("$1.20 own, inherited cost unknown");
  expect(spentOwnAndInherited(unknown, unknown)).toBe("cost unknown");
});
