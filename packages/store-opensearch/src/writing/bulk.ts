import type { ClusterClient } from '../cluster/cluster-client.ts';
import { createResponseError, type ErrorCause, PayloadTooLargeError, RetryableError } from '../cluster/errors.ts';
import type { SearchHit } from '../cluster/search.ts';
import { computeDigest } from '../layout/tokens.ts';

/** Indexes one document or, without `source`, deletes it. */
export interface BulkOperation {
  id: string;
  source?: object;
  /** Optimistic concurrency control: the operation is skipped if the document has changed since it was read. */
  precondition?: { if_seq_no: number; if_primary_term: number };
}

/** The number of operations with each result. */
export type ResultCounts = Record<'created' | 'updated' | 'deleted' | 'not_found', number>;

interface BulkItem {
  operation: Omit<BulkOperation, 'source'>;
  ndjson: string;
  hasConflict?: boolean;
}

type ItemResponse = Record<string, { status: number; result: keyof ResultCounts; error?: ErrorCause }>;

/** Some hosted clusters limit a request to 10 MB. */
const MAX_REQUEST_BYTES = 5_000_000;
const REQUEST_CONCURRENCY = 3;

/** Returns an operation that replaces a document only if it is still the version in `hit`. */
export function createReplacement(id: string, hit: SearchHit, source: object): BulkOperation {
  return { id, source, precondition: { if_seq_no: hit._seq_no, if_primary_term: hit._primary_term } };
}

export function createResultCounts(): ResultCounts {
  return { created: 0, updated: 0, deleted: 0, not_found: 0 };
}

/**
 * Sends `operations` and adds their results to `counts`. No request is in flight when it resolves or rejects.
 * @param operations Must have distinct ids, because they may be applied in any order.
 * @returns The ids of the operations that were skipped because of their precondition.
 */
export async function sendBulkOperations(
  client: ClusterClient,
  operations: Iterable<BulkOperation>,
  counts: ResultCounts,
): Promise<string[]> {
  const conflictIds: string[] = [];
  // The workers share one generator, so the first failure closes it for all of them.
  const requests = groupIntoRequests(operations);
  const runWorker = async (): Promise<void> => {
    for (const items of requests) {
      await sendItems(client, items, counts);
      for (const { operation, hasConflict } of items) if (hasConflict) conflictIds.push(operation.id);
    }
  };
  for (const result of await Promise.allSettled(Array.from({ length: REQUEST_CONCURRENCY }, runWorker))) {
    if (result.status === 'rejected') throw result.reason;
  }
  return conflictIds;
}

function* groupIntoRequests(operations: Iterable<BulkOperation>): Generator<BulkItem[]> {
  const items: BulkItem[] = [];
  let requestBytes = 0;
  for (const { source, ...operation } of operations) {
    const action = JSON.stringify({
      [source ? 'index' : 'delete']: { _id: computeDigest(operation.id), ...operation.precondition },
    });
    const ndjson = source ? `${action}\n${JSON.stringify(source)}\n` : `${action}\n`;
    const itemBytes = Buffer.byteLength(ndjson);
    if (requestBytes > 0 && requestBytes + itemBytes > MAX_REQUEST_BYTES) {
      yield items.splice(0);
      requestBytes = 0;
    }
    items.push({ operation, ndjson });
    requestBytes += itemBytes;
  }
  if (items.length > 0) yield items;
}

/** Retries the items that fail transiently, and bisects a request that is too large. */
async function sendItems(client: ClusterClient, items: BulkItem[], counts: ResultCounts): Promise<void> {
  let pendingItems = items;
  try {
    await client.retry(async () => {
      const response = await client.send<{ items?: ItemResponse[] }>({
        method: 'POST',
        path: '_bulk',
        querystring: { filter_path: 'items.*.status,items.*.result,items.*.error' },
        ndjson: pendingItems.map((item) => item.ndjson).join(''),
      });
      if (response.items?.length !== pendingItems.length) throw createResponseError(client.location, 200);
      const errorsByItem = collectItemErrors(client, response.items, pendingItems, counts);
      pendingItems = [...errorsByItem.keys()];
      const errors = [...errorsByItem.values()];
      if (errors.length > 0) throw errors.find((error) => !(error instanceof RetryableError)) ?? errors[0];
    });
  } catch (error) {
    if (!(error instanceof PayloadTooLargeError)) throw error;
    if (pendingItems.length === 1) throw new PayloadTooLargeError(`The encoded ${describeItem(pendingItems[0])}`);
    const middle = pendingItems.length >> 1;
    for (const half of [pendingItems.slice(0, middle), pendingItems.slice(middle)])
      await sendItems(client, half, counts);
  }
}

/** A bulk request returns status 200 even if some of its items fail. */
function collectItemErrors(
  client: ClusterClient,
  responses: ItemResponse[],
  items: BulkItem[],
  counts: ResultCounts,
): Map<BulkItem, Error> {
  const errorsByItem = new Map<BulkItem, Error>();
  for (const [index, item] of items.entries()) {
    const { status, result, error } = Object.values(responses[index])[0];
    if (!error) counts[result]++;
    else if (status === 409 && item.operation.precondition) item.hasConflict = true;
    else errorsByItem.set(item, createResponseError(client.location, status, error, `the ${describeItem(item)}`));
  }
  return errorsByItem;
}

function describeItem({ operation }: BulkItem): string {
  return `document ${JSON.stringify(operation.id.slice(0, 80))}`;
}
