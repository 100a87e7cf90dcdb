// pi's models.json. People write it by hand, with comments, so it is edited in place.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, canonical, explainIo, writeAtomically } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { applyEdits, type JSONPath, modify, type ParseError, parse } from "jsonc-parser";
import * as z from "zod";

const EMPTY = '{\n  "providers": {}\n}\n';
const BOM = /^\uFEFF/;

const fileSchema = z.object({ providers: z.record(z.string(), z.unknown()) });
const serverSchema = z.object({ baseUrl: z.string(), models: z.array(z.object({ id: z.string() })) });

export type ListedServer = z.infer<typeof serverSchema>;

/** The providers that have an address and models of their own. None, if the file cannot be read. */
export function serversIn(agentDir: string): Map<string, ListedServer> {
  const { providers = {} } = bestEffort(() => readModelsFile(agentDir)) ?? {};
  return new Map(
    Object.entries(providers).flatMap(([id, entry]) => {
      const { data } = serverSchema.safeParse(entry);
      return data ? [[id, data] as const] : [];
    }),
  );
}

export function readModelsFile(
  agentDir: string,
): { path: string; text: string } & z.infer<typeof fileSchema> {
  // It may be a link into the user's dotfiles.
  const path = canonical(join(agentDir, "models.json"));
  const found = explainIo(`read ${path}`, () =>
    statSync(path, { throwIfNoEntry: false }) ? readFileSync(path, "utf8") : "",
  );
  const text = found.trim() ? found : EMPTY;
  const errors: ParseError[] = [];
  const { data } = fileSchema.safeParse(parse(text.replace(BOM, ""), errors, { allowTrailingComma: true }));
  if (data && errors.length === 0) return { path, text, ...data };
  throw new OffshootError(
    "ENGINE_FAILED",
    `${path} is not valid JSON with an object "providers". Mend it or move it away, then try again.`,
  );
}

/** Sets each value under `providers`. Undefined removes it, and the index -1 appends. */
export function editProviders(agentDir: string, changes: readonly (readonly [JSONPath, unknown])[]): void {
  const { path, text } = readModelsFile(agentDir);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const insertSpaces = !indent.includes("\t");
  const formattingOptions = { insertSpaces, tabSize: insertSpaces ? indent.length : 4 };
  let edited = text.replace(BOM, "");
  for (const [place, value] of changes)
    edited = applyEdits(edited, modify(edited, ["providers", ...place], value, { formattingOptions }));
  // To remove the only entry would leave its trailing comma behind.
  edited = edited.replace(/("providers"\s*:\s*\{\s*),/, "$1");
  const like = statSync(path, { throwIfNoEntry: false });
  const bytes = Buffer.from((BOM.exec(text)?.[0] ?? "") + edited);
  writeAtomically(path, (write) => write(bytes), { like, replace: like !== undefined });
}
