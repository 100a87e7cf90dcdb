/** The marked words that can be seen on the screen. */
export const marksInSight = (page) =>
  page.evaluate(() =>
    [...(CSS.highlights.get("found") ?? [])].flatMap((range) => {
      const { left, top } = range.getBoundingClientRect();
      return document.elementFromPoint(left + 2, top + 4)?.contains(range.startContainer)
        ? String(range)
        : [];
    }),
  );
