import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { assistant, chain, idOf, sessionText, user, writeInStore } from "@offshoot/test-kit";
import { expect, it } from "vitest";

it("marks the totals that include a reply of unknown cost, and no others", () => {
  const entries = chain(user("a"), assistant("b"), user("c"), {
    ...assistant("d"),
    offshoot: { version: 1, costUnknown: true },
  });
  const session = SessionManager.open(writeInStore("a.jsonl", sessionText(entries)));
  expect(session.tree.usage([idOf(2)])).not.toHaveProperty("costUnknown");
  expect(session.tree.usage().costUnknown).toBe(true);

  session.createBranchedSession(idOf(4));
  for (const source of ["the files", "the cached catalog"]) {
    const { sessions } = new SessionStore().list();
    expect(
      sessions.map(({ usage }) => ({ own: usage.own.costUnknown, inherited: usage.inherited.costUnknown })),
      source,
    ).toEqual([{ own: true }, { inherited: true }]);
  }
});

it("takes a reply without a cost for unknown in an import, and for free elsewhere", () => {
  const entries = chain(user("a"), assistant("b", [], { usage: { input: 9, cost: { total: 0 } } }));
  const isUnknown = (name, header) =>
    SessionManager.open(writeInStore(name, sessionText(entries, header))).tree.usage().costUnknown;
  expect(isUnknown("a.jsonl", { offshoot: { version: 1, imported: { from: "codex" } } })).toBe(true);
  expect(isUnknown("b.jsonl", {})).toBeUndefined();
});
