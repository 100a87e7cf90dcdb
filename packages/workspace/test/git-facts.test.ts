import { join } from "node:path";
import { git, scratchFolder, scratchRepository, writeFile } from "@offshoot/test-kit";
import { readGitFacts } from "@offshoot/workspace";
import { afterEach, expect, it, vi } from "vitest";

const { PATH } = process.env;
afterEach(() => {
  vi.stubEnv("PATH", PATH).stubEnv("GIT_DIR", undefined);
});

it("reads the commit, the branch and origin, from a subfolder too", () => {
  const repository = scratchRepository();
  git(repository, "checkout", "-b", "feature/x");
  git(repository, "tag", "feature/x");
  git(repository, "remote", "add", "backup", "https://example.com/backup.git");
  git(repository, "remote", "add", "origin", "https://example.com/app.git");
  writeFile(join(repository, "src", "a.ts"), "");
  expect(readGitFacts(join(repository, "src"))).toEqual({
    commit: git(repository, "rev-parse", "HEAD"),
    branch: "feature/x",
    repoUrl: "https://example.com/app.git",
  });
});

it("has no commit before the first, and no branch on a detached head", () => {
  const empty = scratchFolder();
  git(empty, "init", "--initial-branch=trunk");
  expect(readGitFacts(empty)).toEqual({ branch: "trunk" });

  const detached = scratchRepository();
  git(detached, "checkout", "--detach");
  expect(readGitFacts(detached)).toEqual({ commit: git(detached, "rev-parse", "HEAD") });
});

it("has nothing outside a repository, even inside another's hook", () => {
  vi.stubEnv("GIT_DIR", join(scratchRepository(), ".git"));
  expect(readGitFacts(scratchFolder())).toBeUndefined();
  expect(readGitFacts(join(scratchFolder(), "gone"))).toBeUndefined();
});

it("has nothing where git is not installed", () => {
  const repository = scratchRepository();
  vi.stubEnv("PATH", scratchFolder());
  expect(readGitFacts(repository)).toBeUndefined();
});

it.each([
  ["https://me:secret@example.com/a.git", "https://example.com/a.git"],
  ["https://token@example.com:8443/a.git", "https://example.com:8443/a.git"],
  ["https://me:se/cr@et#@example.com/a.git", "https://example.com/a.git"],
  ["https://example.com/a.git?access_token=secret", "https://example.com/a.git"],
  ["ssh://git:secret@example.com/a.git", "ssh://git@example.com/a.git"],
  ["git:secret@example.com:team/a.git", "git@example.com:team/a.git"],
  ["git@example.com:team/a.git", "git@example.com:team/a.git"],
  ["/srv/git/a.git", "/srv/git/a.git"],
])("gives %s as %s", (url, repoUrl) => {
  const repository = scratchRepository();
  git(repository, "remote", "add", "upstream", url);
  expect(readGitFacts(repository).repoUrl).toBe(repoUrl);
});
