import { expect, it } from "vitest";
import { startServer } from "./server.ts";

it("the routes are as reported", async () => {
  const { server } = await startServer();
  const response = await fetch(`${server.url}/api/openapi.json`, {
    headers: { authorization: `Bearer ${server.token}` },
  });
  await expect(`${JSON.stringify(await response.json(), null, 2)}\n`).toMatchFileSnapshot(
    "../../../api/openapi.json",
  );
});
