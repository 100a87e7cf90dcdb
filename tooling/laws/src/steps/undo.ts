import type { Restored } from "@offshoot/runtime";
import { isLarge, isSame } from "../model/files.ts";
import type { Report } from "../model/judge.ts";
import type { Event } from "../model/ledger.ts";
import { takingBack } from "../model/taking-back.ts";
import type { Operation, Session, World } from "../world/world.ts";
import { type Asking, operate } from "./operate.ts";

/** Any operation, in any order. Without a log, only the last can be named. */
export async function undo(world: World): Promise<boolean> {
  const { operations, product, random } = world;
  const candidates = product.OperationLog ? [...operations, ...operations.slice(-2)] : operations.slice(-1);
  const operation = random.pick(candidates.filter(({ session }) => world.workable.includes(session)));
  if (operation) await takeBack(world, operation);
  return operation !== undefined;
}

/** Notes an operation for a later undo. Some are undone at once, most often those that overrode a conflict. */
export async function logOperation(
  world: World,
  session: Session,
  event: Event,
  { operationId }: Restored,
  { overridden }: Report,
  prompts?: string[],
): Promise<void> {
  if (event.how === "undo" && !world.product.OperationLog) return;
  const operation = { name: world.unique(event.how), id: operationId, session, event, prompts };
  world.operations.push(operation);
  world.tell(`that is ${operation.name}`);
  if (world.random.chance(overridden.length > 0 ? 0.6 : 0.1)) await takeBack(world, operation);
}

async function takeBack(world: World, operation: Operation): Promise<void> {
  const { session, event } = operation;
  const { ledger } = session.place;
  const isLast = ledger.events.at(-1) === event && world.operations.at(-1) === operation;
  const { OperationLog } = world.product;
  const log =
    isLast && event.how !== "undo" && world.random.chance(0.3) && !operation.prompts
      ? undefined
      : OperationLog;
  const prompts = world.promptsOf(session);
  world.tell(`${operation.name} is undone${log ? "" : " by its own command"}`);
  const outcome = await operate(world, {
    session,
    cause: { how: "undo", fork: event.fork },
    expect: () => takingBack(ledger.events.slice(event.moment), (each) => each === event),
    call: ({ override, ...asking }) =>
      log
        ? new log(world.store).undo(operation.id, { ...asking, force: override, cwd: world.project.folder })
        : undoByOwnCommand(world, operation, { ...asking, override }),
  });
  world.requirePrompts(session, (outcome && operation.prompts) ?? prompts);
  if (!outcome) return;

  const { expected, result, report, event: undoing } = outcome;
  for (const path of event.paths) {
    const isUntouched = !expected.isContested(path) && undoing.before.root === event.before.root;
    if (isUntouched && !isLarge(event.after.files.get(path)))
      world.tally.check(
        "1 save before destroying",
        isSame(undoing.after.files.get(path), event.before.files.get(path)),
        `The undo did not give back ${path} as it was.`,
      );
  }
  world.operations.splice(world.operations.indexOf(operation), 1);
  await logOperation(world, session, undoing, result, report, operation.prompts && prompts);
}

async function undoByOwnCommand(
  world: World,
  { session, event }: Operation,
  { override, ...asking }: Asking,
): Promise<Restored> {
  const fork = world.sessions.find(({ name }) => name === event.fork);
  if (!fork) return world.withFiles(session, (files) => files.undoRestore({ ...asking, force: override }));
  using opened = world.store.open(fork.file);
  const experiments = new world.product.Experiments({ store: world.store });
  return await experiments.undoMerge(opened, { ...asking, markers: override });
}
