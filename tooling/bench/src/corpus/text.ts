import type { Random } from "./random.ts";

const WORDS = `the a to of and in is it that for with this on not we should now test file function
  error build type value return import module config cache index parser request response user session
  branch commit merge render layout token stream buffer query schema migration handler retry timeout
  fix add remove rename check update refactor failing passing missing because before after`.split(/\s+/);
const NON_ASCII = ["naïve", "Größe", "ошибка", "設定ファイル", "测试通过", "שלום", "→", "✓", "🙂", "👩‍💻"];

/** Common words, with a long tail of rare identifiers so that search has something to find. */
export function word(rng: Random): string {
  return rng.chance(0.06) ? `sym${rng.size([200, 2, 50_000])}` : rng.pick(WORDS);
}

/** Sentences. About one text in five contains non-ASCII words. */
export function prose(rng: Random, length: number): string {
  const international = rng.chance(0.2);
  let text = word(rng);
  while (text.length < length) {
    text += rng.chance(0.08) ? rng.pick([". ", ", ", ".\n\n"]) : " ";
    text += international && rng.chance(0.08) ? rng.pick(NON_ASCII) : word(rng);
  }
  return text;
}

/** Source-like text: quotes, tabs and backslashes to escape, and the odd entry look-alike. */
export function code(rng: Random, length: number): string {
  let text = "";
  while (text.length < length) {
    const roll = rng.unit();
    if (roll < 0.4) text += `\tconst ${word(rng)} = await ${word(rng)}(${word(rng)}, ${word(rng)});\n`;
    else if (roll < 0.55) text += `import { ${word(rng)} } from "./${word(rng)}.js";\n`;
    else if (roll < 0.56) text += `{"type":"message","id":"${rng.hex()}","parentId":null} C:\\temp\\\n`;
    else if (roll < 0.57) text += `// ${rng.pick(NON_ASCII)}\n`;
    else text += `\t// ${word(rng)} ${word(rng)} ${word(rng)} ${word(rng)} ${word(rng)} ${word(rng)}\n`;
  }
  return text;
}
