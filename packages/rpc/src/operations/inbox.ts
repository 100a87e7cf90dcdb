import { INBOX } from "@offshoot/client/internal";
import { readInbox } from "../inbox/read-inbox.ts";
import { implement } from "./perform.ts";

export const inbox = implement(INBOX, {
  get_inbox: async (_, { service: { store } }) => ({ items: await readInbox(store, store.list().sessions) }),
});
