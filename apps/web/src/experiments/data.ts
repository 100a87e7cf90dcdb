import "./experiments.css";
import { experimentsClient } from "@offshoot/client";
import * as z from "zod/mini";
import { clientOptions } from "../data/connection.ts";
import { createStored } from "../data/stored.ts";

export const experiments = experimentsClient(clientOptions);

/** The check that was last used, by working folder. */
export const useChecks = createStored<Record<string, string>>("checks", z.record(z.string(), z.string()), {});
