import { OffshootError } from "@offshoot/session-format";

export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function isMissing(error: unknown): boolean {
  return systemCode(error) === "ENOENT" || systemCode(error) === "ENOTDIR";
}

/** Runs `work`, turning a system error into one that says what failed and what to do. */
export function explainIo<Result>(action: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof Error) || !("errno" in cause)) throw cause;
    throw explain(action, cause);
  }
}

function explain(action: string, cause: Error): OffshootError {
  const failed = `Could not ${action}`;
  switch (systemCode(cause)) {
    case "ENOSPC":
    case "EDQUOT":
    case "EFBIG":
      return new OffshootError(
        "DISK_FULL",
        `${failed}: the disk is full, or a quota is used up. Free some space and try again.`,
        { cause },
      );
    case "EROFS":
      return new OffshootError(
        "PERMISSION_DENIED",
        `${failed}: the file system is read-only. Use a folder that can be written.`,
        { cause },
      );
    case "EACCES":
    case "EPERM":
      return new OffshootError(
        "PERMISSION_DENIED",
        `${failed}: permission denied. Check the permissions of the file and its folder.`,
        { cause },
      );
    default:
      return new OffshootError("IO_ERROR", `${failed}: ${cause.message}`, { cause });
  }
}

/** For caches and tidying up, whose failure must never fail the work they serve. */
export function bestEffort<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function changedMeanwhile(path: string): OffshootError {
  return new OffshootError(
    "SESSION_CHANGED",
    `Another program changed ${path} while it was in use. Try again.`,
  );
}
