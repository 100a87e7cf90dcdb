// What people and turns do to code. Both do the same things, in the same words.
import type { Code, Routine, Source, Writer } from "./code.ts";

export type Edit = (code: Code, writer: Writer) => void;
type RoutineEdit = (routine: Routine, writer: Writer) => void;

/** The places in a function's body at which a statement begins. */
function startsIn({ lines }: Routine): number[] {
  return [...lines.keys()].filter((place) => lines[place]?.depth === 1 && !lines[place].text.startsWith("}"));
}

export const addStatements: RoutineEdit = (routine, writer) => {
  const added = Array.from({ length: writer.random.int(1, 3) }, () => writer.statement(1)).flat();
  routine.lines.splice(writer.random.pick(startsIn(routine)), 0, ...added);
};

const changeLine: RoutineEdit = ({ lines }, { random, author }) => {
  const changeable = lines.filter(({ text }) => /\b\d+\b|input\b/.test(text));
  const line = random.pick(changeable);
  const text = /\b\d+\b/.test(line.text)
    ? line.text.replace(/\b\d+\b/, (number) => String(Number(number) + random.int(1, 50)))
    : line.text.replace(/input\b/, `v${random.int(2, 9)}_input`);
  Object.assign(line, { text, author });
};

const removeStatement: RoutineEdit = (routine, { random }) => {
  const starts = startsIn(routine);
  const place = random.int(0, starts.length - 1);
  const [start, end] = [starts[place], starts[place + 1]];
  if (start !== undefined && end !== undefined) routine.lines.splice(start, end - start);
};

const wrapInTry: RoutineEdit = (routine, writer) => {
  const { lines } = routine;
  const [start = 0] = startsIn(routine);
  const body = lines
    .splice(start, lines.length - 1 - start)
    .map((line) => ({ ...line, depth: line.depth + 1 }));
  const handler = [
    writer.line("} catch (error) {", 1),
    writer.line("throw wrapError(error);", 2),
    writer.line("}", 1),
  ];
  lines.splice(start, 0, writer.line("try {", 1), ...body, ...handler);
};

export const editBody: RoutineEdit = (routine, writer) =>
  writer.random.pick([addStatements, addStatements, changeLine, changeLine, removeStatement, wrapInTry])(
    routine,
    writer,
  );

const anySource = (code: Code, { random }: Writer): Source => random.pick([...code.values()]);

function insertRoutine({ routines }: Source, routine: Routine, { random }: Writer): void {
  routines.splice(random.int(0, routines.length), 0, routine);
}

/** Undefined from a file that has only one. */
function takeRoutine({ routines }: Source, { random }: Writer): Routine | undefined {
  return routines.length > 1 ? routines.splice(random.int(0, routines.length - 1), 1)[0] : undefined;
}

const editSomeBody: Edit = (code, writer) =>
  editBody(writer.random.pick(anySource(code, writer).routines), writer);
const addRoutine: Edit = (code, writer) => insertRoutine(anySource(code, writer), writer.routine(), writer);
const removeRoutine: Edit = (code, writer) => void takeRoutine(anySource(code, writer), writer);
const addFile: Edit = (code, writer) => void code.set(writer.path(), writer.source(writer.random.int(1, 3)));

const addImport: Edit = (code, writer) => {
  const [{ imports }, line] = [anySource(code, writer), writer.importLine()];
  if (!imports.some(({ text }) => text === line.text)) imports.push(line);
};

const moveRoutine: Edit = (code, writer) => {
  const from = anySource(code, writer);
  const routine = takeRoutine(from, writer);
  if (routine) insertRoutine(writer.random.chance(0.5) ? from : anySource(code, writer), routine, writer);
};

const renameFile: Edit = (code, writer) => {
  const [path, source] = writer.random.pick([...code]);
  code.delete(path);
  code.set(writer.path(), source);
};

const reindent: Edit = (code, writer) => {
  anySource(code, writer).style.indent = writer.random.pick(["  ", "    ", "\t"]);
};

const reformat: Edit = (code, writer) => {
  const { style, imports } = anySource(code, writer);
  Object.assign(style, { wraps: !style.wraps, quote: writer.random.pick(['"', "'"]) });
  imports.sort((a, b) => (a.text < b.text ? -1 : 1));
};

const swapLineEndings: Edit = (code, writer) => {
  const { style } = anySource(code, writer);
  style.ending = style.ending === "\n" ? "\r\n" : "\n";
};

const WRITING = [editSomeBody, editSomeBody, editSomeBody, addRoutine, addRoutine, addImport, addFile];
const REARRANGING = [
  moveRoutine,
  moveRoutine,
  renameFile,
  reindent,
  reformat,
  swapLineEndings,
  removeRoutine,
];

/** One to three edits, of which a quarter write nothing. */
export const anyWork: Edit = (code, writer) => {
  const { random } = writer;
  for (let left = random.int(1, 3); left > 0; left--)
    random.pick(random.chance(0.25) ? REARRANGING : WRITING)(code, writer);
};
