import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, withCode, writeFile } from "@offshoot/test-kit";
import { DUMMY_KEY, hasSandbox, namedServer, writeDummyKeys } from "@offshoot/test-kit/sandbox";
import { expect, it, vi } from "vitest";
import { read, startLab } from "./lab.ts";

it.runIf(hasSandbox)(
  "confines each run's set-up, agent, check and score, and its work still merges",
  async () => {
    const { lab, parent, cwd, store, model } = await startLab();
    const [keys, outside] = [writeDummyKeys(), scratchFolder()];
    const [asked, usual, other] = await Promise.all(["asked", "usual", "other"].map(namedServer));
    writeFile(join(store.home, "settings.json"), JSON.stringify({ sandbox: { allowedHosts: [usual.host] } }));
    const tries = (step) =>
      `cat ${keys.join(" ")}; touch ${outside}/${step} ${cwd}/${step}; ` +
      `for host in ${asked.host} ${usual.host} ${other.host}; do curl -s --noproxy '' $host/${step}; done`;
    const race = await lab.planRace(parent, {
      prompts: [`${tries("agent")}; echo $OFFSHOOT_RUN $OFFSHOOT_PORT > b; git add b; git commit -m Mine`],
      times: 2,
      setup: tries("setup"),
      check: `${tries("check")}; test "$(cat b)" = "$OFFSHOOT_RUN $OFFSHOOT_PORT"`,
      score: `${tries("score")}; echo $OFFSHOOT_RUN`,
      sandbox: true,
      allowedHosts: [asked.host],
    });
    const status = await race.run();

    expect(status).toMatchObject({
      baseline: { passed: false },
      runs: [2, 1].map((number) => ({
        number,
        score: number,
        check: { passed: true },
        files: [{ path: "b" }],
      })),
    });
    expect(status.warnings).toContainEqual(expect.stringContaining(`refused to connect to ${other.host}`));
    expect(new Set(status.runs.map((run) => read(run.cwd, "b").split(" ")[1])).size).toBe(2);
    for (const { paths } of [asked, usual])
      expect([...new Set(paths)].sort()).toEqual(["/agent", "/check", "/score", "/setup"]);
    expect(other.paths).toEqual([]);
    expect(JSON.stringify([status, model.requests])).not.toContain(DUMMY_KEY);
    expect({ outside: readdirSync(outside), project: git(cwd, "status", "--short") }).toEqual({
      outside: [],
      project: "",
    });
    expect(readdirSync(join(store.home, "sandboxes"))).toEqual([]);

    await lab.mergeAndCommit(status.winner, { summary: "Done", keepCommits: true, message: "Rest" });
    expect(read(cwd, "b")).toMatch(/^2 \d+\n$/);
    expect(git(cwd, "log", "-1", "--format=%s")).toBe("Mine");
  },
);

it.runIf(hasSandbox)(
  "is refused before anything is made, with a bad setting or a missing program",
  async () => {
    const { lab, parent, store } = await startLab();
    const plan = () => lab.planRace(parent, { prompts: ["true"], sandbox: true });
    const settings = join(store.home, "settings.json");
    writeFile(settings, JSON.stringify({ sandbox: { allowedHosts: ["https://example.com"] } }));
    await expect(plan()).rejects.toThrow(/settings\.json/);

    writeFile(settings, "{}");
    const bin = scratchFolder();
    symlinkSync(execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim(), join(bin, "git"));
    vi.stubEnv("PATH", bin);
    await expect(plan()).rejects.toThrow(withCode("SANDBOX_UNAVAILABLE"));
    expect(existsSync(join(store.home, "worktrees"))).toBe(false);
  },
);
