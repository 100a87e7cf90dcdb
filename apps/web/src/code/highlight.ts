import pLimit from "p-limit";
import { useEffect, useState } from "react";
import type { Language } from "./languages.ts";

const MAX_CHARACTERS = 300_000;
const CACHED_BLOCKS = 200;

export type Token = [text: string, color: string | undefined];

export interface HighlightJob {
  code: string;
  language: Language;
}

const cache = new Map<string, Token[][]>();
let worker: Worker | undefined;
const jobs = pLimit(1);

/**
 * The tokens of each line, once a worker has found them. Until then it gives those of the code as it last was,
 * so that a block that is streaming keeps its colours.
 */
export function useTokens(code: string, language: Language | undefined): Token[][] | undefined {
  const key = `${language} ${code}`;
  const [latest, setLatest] = useState<Token[][]>();
  useEffect(() => {
    if (!language || code.length > MAX_CHARACTERS) return undefined;
    let wanted = true;
    // One at a time, so that what has scrolled away or grown meanwhile is never started.
    void jobs(async () => {
      if (!wanted) return;
      const tokens = cache.get(key) ?? (await highlight({ code, language }));
      cache.set(key, tokens);
      for (const oldest of [...cache.keys()].slice(0, -CACHED_BLOCKS)) cache.delete(oldest);
      setLatest(tokens);
    });
    return () => {
      wanted = false;
    };
  }, [code, language, key]);
  return cache.get(key) ?? latest;
}

function highlight(job: HighlightJob): Promise<Token[][]> {
  worker ??= new Worker(new URL("./highlight-worker.ts", import.meta.url), { type: "module" });
  const current = worker;
  return new Promise((resolve) => {
    current.onmessage = ({ data }: MessageEvent<Token[][]>) => resolve(data);
    current.onerror = () => {
      worker = undefined;
      resolve([]);
    };
    current.postMessage(job);
  });
}
