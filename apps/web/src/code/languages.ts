/** For each grammar that ships, the other names and the file endings that mean it. */
const LANGUAGES = {
  c: "h",
  cpp: "c++ cc cxx hpp",
  csharp: "cs c#",
  css: "",
  diff: "patch",
  docker: "dockerfile",
  elixir: "ex exs",
  go: "golang",
  html: "htm svelte vue",
  ini: "cfg conf env",
  java: "",
  json: "jsonc jsonl json5",
  kotlin: "kt kts",
  lua: "",
  make: "makefile mk",
  markdown: "md mdx",
  php: "",
  python: "py pyi",
  ruby: "rb",
  rust: "rs",
  shellscript: "sh bash zsh shell console",
  sql: "",
  swift: "",
  toml: "",
  tsx: "jsx",
  typescript: "ts mts cts js mjs cjs javascript",
  xml: "svg plist",
  yaml: "yml",
  zig: "",
};

export type Language = keyof typeof LANGUAGES;

const byName = new Map(
  Object.entries(LANGUAGES).flatMap(([language, others]) =>
    [language, ...others.split(" ")].filter(Boolean).map((name) => [name, language as Language] as const),
  ),
);

/** From a code fence's name, or a file's path. */
export function languageOf(nameOrPath: string | undefined): Language | undefined {
  return byName.get(
    nameOrPath
      ?.toLowerCase()
      .split(/[./\\]/)
      .at(-1) ?? "",
  );
}
