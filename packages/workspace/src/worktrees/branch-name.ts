const MOST_CHARACTERS = 40;

/** A fork's git branch: the first words of its title, and the suffix of its folder, which makes it unique. */
export function branchName(title: string | undefined, suffix: string): string {
  let name = "";
  for (const word of wordsOf(title ?? "")) {
    if (name.length + word.length > MOST_CHARACTERS) break;
    name += `${word}-`;
  }
  return `offshoot/${name}${suffix}`;
}

/** A branch may be pushed, so whatever looks like a key, an address or a setting is left out. */
function wordsOf(title: string): string[] {
  const isPlain = (word: string): boolean =>
    word.length <= (/\d/.test(word) ? 7 : 24) && !/[=@]|:\S/.test(word);
  const plain = title.normalize("NFC").toLowerCase().split(/\s+/).filter(isPlain);
  return (
    plain
      .join(" ")
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}
