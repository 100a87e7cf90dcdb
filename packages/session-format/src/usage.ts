export interface UsageTotals {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** The four above together. */
  tokens: number;
  /** In US dollars, as the agent recorded it. */
  cost: number;
  /** Set if the cost of some reply is not known, so that the true cost may be more. */
  costUnknown?: boolean;
}

export function sumUsage(parts: Iterable<UsageTotals>): UsageTotals {
  const sum: UsageTotals = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, tokens: 0, cost: 0 };
  for (const part of parts) {
    sum.input += part.input;
    sum.output += part.output;
    sum.cacheRead += part.cacheRead;
    sum.cacheWrite += part.cacheWrite;
    sum.tokens += part.tokens;
    sum.cost += part.cost;
    if (part.costUnknown) sum.costUnknown = true;
  }
  return sum;
}
