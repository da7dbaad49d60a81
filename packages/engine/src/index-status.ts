import type { IndexStatus, SearchIndex } from '@termwise/client';
import { isTermwiseError } from '@termwise/common';

/** Tests whether the index can be read and, if it is local, written. It never rejects. */
export async function getIndexStatus(
  index: SearchIndex & { getStorageStatus?(): Promise<IndexStatus | undefined> },
): Promise<IndexStatus> {
  try {
    await index.stats();
    return (await index.getStorageStatus?.()) ?? 'ok';
  } catch (error) {
    return isTermwiseError(error) && error.code === 'damaged' ? 'damaged' : 'unavailable';
  }
}
