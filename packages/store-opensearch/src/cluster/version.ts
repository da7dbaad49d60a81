import { TermwiseError } from '@termwise/common';
import type { ClusterClient } from './cluster-client.ts';

/** The oldest release on which the tests have been run. */
const MIN_VERSION = '2.19';

/**
 * Passes if the user may not read the version, which needs a cluster-level permission.
 * @throws TermwiseError `unsupported` for Elasticsearch, or for OpenSearch before `MIN_VERSION`.
 */
export async function assertSupportedVersion(client: ClusterClient): Promise<void> {
  const { version } = await client.sendWithRetry<{ version?: { distribution?: string; number: string } }>({
    method: 'GET',
    path: '/',
    allowedStatuses: [403, 404],
  });
  if (!version) return;
  const isOpenSearch = version.distribution === 'opensearch';
  if (isOpenSearch && version.number.localeCompare(MIN_VERSION, 'en', { numeric: true }) >= 0) return;
  throw new TermwiseError(
    'unsupported',
    `The cluster of ${client.location} runs ${isOpenSearch ? 'OpenSearch' : 'Elasticsearch'} ${version.number}, but Termwise requires OpenSearch ${MIN_VERSION} or later.`,
  );
}
