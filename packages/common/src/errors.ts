/** The machine-readable error category. The message states the location, the cause and the remedy. */
export type ErrorCode =
  | 'usage' // an invalid option or argument
  | 'input' // a document, file or model that cannot be read
  | 'limit' // input that exceeds a documented limit
  | 'not-found' // no such index, document or file
  | 'locked' // another process has locked the index
  | 'damaged' // stored data fails an integrity check
  | 'format' // an index from a newer version, or a directory that is not an index
  | 'closed' // a call on a closed index
  | 'unauthorized' // a missing or invalid token
  | 'unsupported' // an operation that this store does not implement
  | 'failed'; // a disk, worker or network failure

/** The type of every expected failure. Any other exception from Termwise is a bug. */
export class TermwiseError extends Error {
  override readonly name = 'TermwiseError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Compares `name` instead of using `instanceof`, to recognize errors from a reloaded copy of this module. */
export function isTermwiseError(error: unknown): error is TermwiseError {
  return error instanceof Error && error.name === 'TermwiseError';
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
