/** `assembly/json.ts` as WebAssembly, in base64. The build writes this module. */
export declare const JSON_WASM: string;
