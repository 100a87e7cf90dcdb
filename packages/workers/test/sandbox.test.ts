import { join } from "node:path";
import { scratchFolder, writeFile } from "@offshoot/test-kit";
import { hasPostgres, startPostgres } from "@offshoot/test-kit/postgres";
import { DUMMY_KEY, hasSandbox, namedServer } from "@offshoot/test-kit/sandbox";
import { expect, it } from "vitest";
import { read, startTeam } from "./team.ts";

it.runIf(hasPostgres && hasSandbox)(
  "a worker confines its attempts unasked, to the hosts in its own settings",
  async () => {
    await using postgres = await startPostgres();
    const { lab, parent, url, startWorker } = await startTeam(postgres);
    const [allowed, other] = await Promise.all(["allowed", "other"].map(namedServer));
    const [home, outside] = [scratchFolder(), scratchFolder()];
    const token = writeFile(join(home, ".offshoot/token"), DUMMY_KEY);
    writeFile(
      join(home, ".offshoot/settings.json"),
      JSON.stringify({ sandbox: { allowedHosts: [allowed.host] } }),
    );
    startWorker("far", { home, sandbox: undefined, env: { ANY_NAME: DUMMY_KEY } });

    const looks = `cat ${token}; printenv ANY_NAME; touch ${outside}/stray; curl -s ${allowed.host}; curl -s ${other.host}`;
    const race = await lab.planRace(parent, {
      workers: url,
      prompts: [`{ ${looks}; } > seen; git add seen; git commit -m Seen`],
      check: "git cat-file -e HEAD:seen",
    });
    const { runs } = await race.run();
    expect(runs).toMatchObject([{ worker: "far", check: { passed: true } }]);
    expect({ seen: read(runs[0].cwd, "seen"), stray: read(outside, "stray") }).toEqual({
      seen: "allowed\n",
      stray: undefined,
    });
  },
);
