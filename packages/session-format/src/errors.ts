/** Codes are stable, messages are for people. Later releases may add codes. */
export type ErrorCode =
  | "AGENT_NOT_FOUND"
  | "AGENT_SIGNED_OUT"
  | "AGENT_TOO_OLD"
  | "AMBIGUOUS_ENTRY"
  | "AMBIGUOUS_SESSION"
  | "CANCELLED"
  | "CHECK_CANNOT_RUN"
  | "COMMIT_FAILED"
  | "CWD_NOT_FOUND"
  | "DISK_FULL"
  | "ENGINE_FAILED"
  | "FILE_EXISTS"
  | "FILES_CHANGED"
  | "FORBIDDEN"
  | "FORK_FAILED"
  | "GIT_BUSY"
  | "GIT_FAILED"
  | "INTERNAL"
  | "INVALID_ARGUMENT"
  | "INVALID_ENTRY"
  | "IO_ERROR"
  | "LIMIT_EXCEEDED"
  | "MERGE_CONFLICT"
  | "MODEL_NOT_FOUND"
  | "NO_CHECKPOINT"
  | "NO_ENGINE"
  | "NO_MODEL"
  | "NO_REMOTE"
  | "NOT_A_REPOSITORY"
  | "NOT_A_SESSION"
  | "NOT_FOUND"
  | "NOT_PERSISTED"
  | "OTHER_BRANCH"
  | "OTHER_REPOSITORY"
  | "PERMISSION_DENIED"
  | "REMOTE_FAILED"
  | "RESTORE_CONFLICT"
  | "SANDBOX_UNAVAILABLE"
  | "SECRET_FOUND"
  | "SESSION_BUSY"
  | "SESSION_CHANGED"
  | "SESSION_CLOSED"
  | "SESSION_LOCKED"
  | "SESSION_NOT_FOUND"
  | "SESSION_STATIC"
  | "SHELL_RUNNING"
  | "STALE_LEAF"
  | "TAKEN_DOWN"
  | "TURN_FAILED"
  | "UNAUTHORIZED"
  | "UNREACHABLE"
  | "UNRELATED_SESSION"
  | "UNSAFE_SESSION"
  | "UNSUPPORTED"
  | "UNSUPPORTED_RUNTIME"
  | "UNSUPPORTED_VERSION"
  | "UNTRUSTED_REPOSITORY";

export interface OffshootErrorOptions {
  cause?: unknown;
  /** More than fits in the message, such as the candidates for an ambiguous name. May span lines. */
  detail?: string;
}

/** The one error class of every Offshoot package. Tell errors apart by `code`. */
export class OffshootError extends Error {
  override readonly name = "OffshootError";
  readonly code: ErrorCode;
  readonly detail: string | undefined;

  constructor(code: ErrorCode, message: string, options: OffshootErrorOptions = {}) {
    super(message, options);
    this.code = code;
    this.detail = options.detail;
  }
}
