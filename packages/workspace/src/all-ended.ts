/** As `Promise.all`, but it throws only once all have ended, so that none is still at work when its lock is released. */
export async function allEnded<const Steps extends readonly unknown[]>(
  steps: Steps,
): Promise<{ -readonly [Place in keyof Steps]: Awaited<Steps[Place]> }> {
  await Promise.allSettled(steps);
  return Promise.all(steps);
}
