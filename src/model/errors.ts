import { LIMIT_NAMES } from './limits.js';

/** Bad options, config or input. The message names the cause and the fix. The CLI exits 3. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** The work could not be finished: unreachable, unauthorized, out of time or over a limit. The CLI exits 2. */
export class IncompleteError extends Error {
  override name = 'IncompleteError';

  constructor(
    message: string,
    readonly status: 'incomplete' | 'unreachable' | 'needs-auth' = 'incomplete',
  ) {
    super(message);
  }
}

/** The server answered a request of the caller's own with a JSON-RPC error. */
export class RequestError extends Error {
  override name = 'RequestError';

  constructor(
    message: string,
    /** NaN if the server sent no number. */
    readonly code: number,
    readonly data?: unknown,
  ) {
    super(message);
  }
}

/** A baseline was not written, since it would lack whatever an unfinished audit missed. */
export class UnfinishedAuditError extends IncompleteError {
  constructor(path: string) {
    super(`${path} was left as it is, because the audit did not finish.`);
  }
}

/** `what` starts the message: "The server sent a message". */
export function overLimit(what: string, limit: keyof typeof LIMIT_NAMES): IncompleteError {
  return new IncompleteError(`${what} beyond ${LIMIT_NAMES[limit]}.`);
}

/** Works across realms, where `instanceof Error` does not. */
export function messageOf(error: unknown): string {
  const message = (error as { message?: unknown } | null | undefined)?.message;
  return typeof message === 'string' ? message : String(error);
}

/** The `code` of a system error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}
