// How a push and a pull explain themselves, in the same words in the terminal and in the app.

export const SHARING_STAGES = {
  asking: "Asking the remote",
  fetching: "Fetching",
  packing: "Masking and packing",
  sending: "Sending",
  checking: "Checking",
  saving: "Saving the files",
} as const;

/** The headings of a push's lists of files. */
export const SHARED_FILES = {
  neverCommitted: "Files that were never committed",
  edited: "Files with changes that are not committed",
  unpushed: "Committed files that the remote does not have",
  leftOut: "Left out",
} as const;
