#!/usr/bin/env node
const NEEDED_NODE = 24;

if (Number.parseInt(process.versions.node, 10) >= NEEDED_NODE) {
  await import("./dist/main.js");
} else {
  const { relaunch } = await import("./launcher.mjs");
  relaunch(NEEDED_NODE);
}
