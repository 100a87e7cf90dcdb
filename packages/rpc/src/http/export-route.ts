import { exportBranch } from "@offshoot/interop";
import * as z from "zod";
import { exportFormat } from "../operations/interop.ts";
import { flag, type Route, route } from "./route.ts";

/** It shares our origin, so whatever is in it must not be able to act. */
const POLICY =
  "sandbox allow-popups allow-popups-to-escape-sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";

export const EXPORT_ROUTE: Route = route(
  "get",
  "/api/sessions/:id/export",
  {
    summary: "One branch as a file",
    query: z.object({ format: exportFormat, leafId: z.string().optional(), mask: flag, inline: flag }),
  },
  async ({ id, query, service }) => {
    const { text, fileName, mediaType } = await exportBranch(await service.read(id), query);
    const names = `filename="${fileName.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(fileName)}`;
    const headers = {
      "content-type": `${mediaType}; charset=utf-8`,
      "content-disposition": `${query.inline ? "inline" : "attachment"}; ${names}`,
      "content-security-policy": POLICY,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
    };
    return new Response(text, { headers });
  },
);
