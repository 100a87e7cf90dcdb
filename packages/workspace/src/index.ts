export { type FileList, listFiles, readLines } from "./files.ts";
export { type GitFacts, readGitFacts } from "./git-facts.ts";
