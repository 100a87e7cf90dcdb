import { HOOKS } from "@offshoot/client/internal";
import { Hooks } from "@offshoot/hooks";
import { implement, type StoreContext } from "./perform.ts";

const hooksOf = ({ service }: StoreContext): Hooks =>
  new Hooks({ ...service.hooks, store: service.store.options });

export const hooks = implement(HOOKS, {
  get_hooks: ({ agent }, context) => hooksOf(context).status(agent),
  install_hooks: ({ agent }, context) => hooksOf(context).install(agent),
  remove_hooks: ({ agent }, context) => hooksOf(context).remove(agent),
});
