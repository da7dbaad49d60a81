import type { PinnedCommit } from './commit-log.ts';
import { Database } from './database.ts';
import { LevelDbBackend } from './leveldb/leveldb-backend.ts';

/**
 * Copies a commit into the empty directory `path`, verifying each value. The commit pointer is written last, so an
 * interrupted copy does not open.
 */
export async function copyCommit(source: Database, commit: PinnedCommit, path: string): Promise<void> {
  const backend = await LevelDbBackend.open(path, true);
  try {
    const target = new Database(backend);
    for (const namespace of commit.namespaces.toSorted()) await source.verifyNamespace(namespace, target);
    await target.flush();
    await backend.writeCommitPointer(commit.commitName);
  } finally {
    await backend.close();
  }
}
