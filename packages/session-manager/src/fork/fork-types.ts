import type { ImageContent, Point, Selection } from "@offshoot/session-format";
import type { NewSession } from "./write-fork.ts";

export interface ForkOptions extends Point {
  /** The fork's title. By default its parent's, with the place of the cut. */
  name?: string;
  /** The fork's working folder. By default its parent's. */
  cwd?: string;
}

export interface ForkResult extends NewSession {
  name: string;
  /** The text, images and selections of the prompt that the fork was cut just before, if it was. */
  selectedText?: string;
  selectedImages?: ImageContent[];
  selections?: Selection[];
}
