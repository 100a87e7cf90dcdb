import { WHY } from "@offshoot/client/internal";
import { Experiments } from "@offshoot/experiments";
import { requireFolder } from "../folders.ts";
import { implement } from "./perform.ts";

export const origins = implement(WHY, {
  why: ({ target, cwd }, { service, signal, onProgress }) =>
    new Experiments(service).why(target, { cwd: cwd && requireFolder(cwd), signal, onProgress }),
});
