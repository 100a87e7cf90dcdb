// All that the demo's model can say. The first scene that fits a prompt is played, one reply after another.
import type { Reply } from "@offshoot/scripted-model";
import { LIMITER, LIMITERS, SERVER, server } from "./project.ts";

export interface Stage {
  prompt: string;
  /** A file of the project as it is now. Undefined if it is gone. */
  read(path: string): string | undefined;
  /** What the last tool call returned. */
  lastResult: string;
}

export interface Scene {
  fits: RegExp;
  replies: (stage: Stage) => Reply[];
}

function rewrite({ read }: Stage, path: string, text: string): Reply["call"] {
  const oldText = read(path);
  if (oldText === text) return { name: "read", arguments: { path } };
  return oldText
    ? { name: "edit", arguments: { path, edits: [{ oldText, newText: text }] } }
    : { name: "write", arguments: { path, content: text } };
}

function implement(way: keyof typeof LIMITERS, thinking: string, summary: string): Scene["replies"] {
  return (stage) => [
    {
      thinking,
      text: "I'll write the limiter, then run the checks.",
      call: rewrite(stage, LIMITER, LIMITERS[way]),
    },
    { call: { name: "bash", arguments: { command: "node check.js" } } },
    {
      text: `${summary}\n\n${/FAIL|exited/.test(stage.lastResult) ? "**A check fails**, as the output shows." : "All the checks pass."}`,
    },
  ];
}

const say =
  (text: string): Scene["replies"] =>
  () => [{ text }];

const TOUR = `Nothing here needs a key or another agent. Try these:

1. **Inbox**, in the sidebar, has a question that waits for you, a turn that failed and a race that has ended.
2. Open *Rate-limit the API*, and press **Files**. Press a line's number in a diff, write a comment, and add it to the prompt.
3. In the same panel, **Restore…** takes back one file, and **Commit…** commits only the session's work.
4. The speech bubble there asks **why**: it finds the prompt behind each line of the file, in any session.
5. **Races** has three attempts to mend a check. Compare two, and merge one. **Experiments** starts a race of your own.
6. **Fork** any message, and look at the **Family map**. **Search** for *buck* to find words on every branch.`;

export const SCENES: Scene[] = [
  {
    // First, since comments may hold any of the other scenes' words.
    fits: /^Address these comments on the code\.$/m,
    replies: (stage) => [
      { call: rewrite(stage, "REVIEW.md", `${stage.prompt}\n`) },
      {
        text: "A real model would act on each comment. I am scripted, so I have written them down in `REVIEW.md`.",
      },
    ],
  },
  { fits: /\btour\b/i, replies: say(TOUR) },
  {
    fits: /\bslow/i,
    replies: () => [
      {
        pace: 250,
        text: `This reply takes its time, so that you can **steer** it, queue a **follow-up**, **fork** an earlier message, or **stop** it.\n\n${Array.from({ length: 100 }, (_, count) => count + 1).join(", ")}.`,
      },
    ],
  },
  { fits: /\berror\b/i, replies: () => [{ status: 400 }] },
  {
    fits: /\bwhere\b/i,
    replies: () => [
      {
        thinking: "The request handler will show what a limit can be keyed on.",
        call: { name: "read", arguments: { path: SERVER } },
      },
      {
        text: `\`${SERVER}\` already asks \`allow(client, now)\` on each request, so only \`${LIMITER}\` has to change. There are three usual ways:

| Way | Memory for a client | Bursts |
| --- | --- | --- |
| Count per minute | One number | Twice the limit, at the turn of a minute |
| Token bucket | Two numbers | Up to the limit, then a steady rate |
| Sliding window | A time for each request | Never over the limit |`,
      },
    ],
  },
  {
    fits: /\bwhy\b/i,
    replies: say(
      "The count starts again on the minute. A client can send 60 requests at `00:59.999` and 60 more at `01:00.000`: twice the limit, in two milliseconds. No tuning mends that, so this needs another approach.",
    ),
  },
  {
    fits: /memory/i,
    replies: say(
      "The log keeps up to 60 times for each client, at 8 bytes each:\n\n```js\nconst bytes = 100_000 * 60 * 8; // 48 MB for 100,000 busy clients\n```\n\nTwo counters for each client would come close, at a thirtieth of that.",
    ),
  },
  {
    fits: /redis/i,
    replies: say(
      'Reading and refilling a bucket must be one step, or two servers could spend the same token. In Redis, that is a script:\n\n```lua\nlocal tokens = tonumber(redis.call("GET", KEYS[1]) or ARGV[1])\nif tokens < 1 then return 0 end\nredis.call("SET", KEYS[1], tokens - 1, "KEEPTTL")\nreturn 1\n```\n\nThis sketch leaves out the refill, and I have changed no file. It would cost a round trip for each request.',
    ),
  },
  {
    fits: /document/i,
    replies: (stage) => [
      {
        call: rewrite(
          stage,
          "LIMITS.md",
          "# Limits\n\nEach client may send 60 requests a minute.\nPast that, the answer is 429.\n",
        ),
      },
      { text: "`LIMITS.md` now states the limit." },
    ],
  },
  {
    fits: /smaller/i,
    replies: (stage) => [
      { call: rewrite(stage, LIMITER, LIMITERS.oneBucket) },
      { text: "The map of buckets no longer grows with the number of clients. I did not run the checks." },
    ],
  },
  {
    fits: /retry/i,
    replies: (stage) => [
      { call: rewrite(stage, SERVER, server('429, { "retry-after": "1" }')) },
      {
        text: "Each 429 now carries `Retry-After: 1`. At 60 requests a minute, there is room for another every second.",
      },
    ],
  },
  {
    fits: /counters/i,
    replies: implement(
      "twoCounters",
      "Last minute's count can stand in for its log.",
      "It now keeps **two numbers** for each client, and assumes that last minute's requests came evenly.",
    ),
  },
  {
    fits: /sliding/i,
    replies: implement(
      "slidingLog",
      "An exact window needs the time of each request.",
      "The limiter now keeps a **log** for each client, so no 60 seconds ever hold more than 60 requests.",
    ),
  },
  {
    fits: /bucket/i,
    replies: implement(
      "tokenBucket",
      "Refilling at each request needs no timer.",
      "Each client now has a **bucket** of 60 tokens:\n\n- A request takes one, and one comes back every second.\n- Refilling happens when a request arrives, so there is no timer.",
    ),
  },
  {
    fits: /minute/i,
    replies: implement(
      "fixedWindow",
      "The simplest way is a count, keyed by client and minute.",
      "Requests are now **counted** for each client and minute.",
    ),
  },
];

export const OTHERWISE: Reply = {
  text: `I am a **scripted model**: I only look for a few words in your prompt. My tool calls are real, though. Try:

- *Use a token bucket*, *Use a sliding window* or *Count per minute*, to have me edit the code and check it.
- *Answer slowly*, to steer, stop or fork while I run.
- *Give me an error*, to see a turn fail, or *Give me a tour*.
- \`/review\`, to get a question from an extension, or \`!node check.js\` to run a command.`,
};

export const SUMMARY: Reply = {
  text: "## Goal\n\nLimit each client of the weather API to 60 requests a minute.\n\nThis summary is scripted, and is the same for every conversation.",
};

export const MERGE_SUMMARY: Reply = {
  text: "**Tried:** another way to write the limiter.\n\n**Learned:** each client needs a count of its own, and `node check.js` shows it.\n\n**Changed:** `src/limiter.js`.\n\nThis summary is scripted, and is the same for every fork.",
};
