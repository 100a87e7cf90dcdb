// For Offshoot's own packages. Not public: any release may change it.
export { quoteMasker } from "./export/masking/mask-quotes.ts";
export { Masker } from "./export/masking/masker.ts";
