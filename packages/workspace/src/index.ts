export { type GitFacts, readGitFacts } from "./git-facts.ts";
