/** The HTTP message types that the server and the client share. */
import type { ErrorCode } from '@termwise/common';

/** The body of every error response, and the last line of a failed export. */
export interface ErrorBody {
  error: { code: ErrorCode; message: string };
}

/** With `read-only` and `disk-full`, reads work and writes fail. */
export const INDEX_STATUSES = ['ok', 'read-only', 'disk-full', 'damaged', 'unavailable'] as const;

export type IndexStatus = (typeof INDEX_STATUSES)[number];

export interface HealthResponse {
  name: 'termwise';
  version: string;
  /** Absent if the request has a `challenge`. */
  status?: IndexStatus;
  /** The signature of the request's `challenge` parameter. */
  proof?: string;
}
