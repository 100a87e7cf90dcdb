const LINE_FEED = 0x0a;

/**
 * Splits a stream on line feeds alone, since U+2028 may stand inside a JSON string.
 * A line past `maxBytes` is not kept: it yields undefined, once, and reading goes on after it.
 */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  maxBytes = Number.POSITIVE_INFINITY,
): AsyncGenerator<string | undefined> {
  const decoder = new TextDecoder();
  let line = "";
  let bytes = 0;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(LINE_FEED, start);
      const end = newline < 0 ? chunk.length : newline;
      const fitted = bytes <= maxBytes;
      bytes += end - start;
      line = bytes <= maxBytes ? line + decoder.decode(chunk.subarray(start, end), { stream: true }) : "";
      if (fitted && bytes > maxBytes) yield undefined;
      if (newline >= 0) {
        const whole = line + decoder.decode();
        if (bytes <= maxBytes) yield whole;
        line = "";
        bytes = 0;
      }
      start = end + 1;
    }
  }
  if (line) yield line;
}
