/** A row of a table. */
export type Cells = string[];

export const counted = (count: number): string => Math.round(count).toLocaleString("en");
export const milliseconds = (ms: number): string => `${counted(ms)} ms`;
export const megabytes = (size: number): string => `${counted(size)} MB`;
export const times = (ratio: number): string => `${ratio.toFixed(1)}×`;
