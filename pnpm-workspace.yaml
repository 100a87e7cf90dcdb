packages:
  - apps/*
  - packages/*
  - tooling/*

# `pnpm run` installs first when it has to, so `npm start` and `npm test` need no set-up step.
verifyDepsBeforeRun: install
updateNotifier: false

allowBuilds:
  "@google/genai": false
  protobufjs: false

catalog:
  "@anthropic-ai/sandbox-runtime": 0.0.84
  "@earendil-works/pi-ai": 1.10.0
  "@earendil-works/pi-coding-agent": 1.10.0
  "@types/node": ^24.19.3
  fast-check: ^5.0.1
  # 1.6 crashes Node 20 as it loads.
  fs-native-extensions: 1.5.1
  p-limit: ^7.3.3
  playwright-core: ^1.66.1
  typescript: ^7.1.2
  vite: ^8.4.5
  vitest: ^5.1.2
  zod: ^4.6.7
permissions:
  tsdown:
    skills: false
