import assert from 'node:assert/strict';
import { cp, readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { SeededRandom } from './collection.ts';
import type { ProbeRequest, ProbeResult } from './probe.ts';
import { startScript } from './start-script.ts';
import { withIndex, withTempDirectory } from './trial-helpers.ts';

const PROBE_TIMEOUT_MS = 600_000;
/** One copy in this many is also compacted, which makes LevelDB rewrite the corrupt file. */
const COMPACTION_INTERVAL = 4;

class ProbeProcess {
  private readonly child = startScript('probe');
  private readonly lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();

  async runProbe(request: ProbeRequest, trialLabel: string): Promise<ProbeResult> {
    const timer = setTimeout(() => this.stop(), PROBE_TIMEOUT_MS);
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
    const { done, value } = await this.lines.next();
    clearTimeout(timer);
    assert(!done, `${trialLabel}: the probe process crashed or timed out.`);
    return JSON.parse(value);
  }

  stop(): void {
    this.child.kill('SIGKILL');
  }
}

/** Applies one random corruption to each of `copyCount` copies of an index, and returns the outcome of each trial. */
export function runCorruptionTrials(
  seed: string,
  copyCount: number,
  onTrial?: (completedCount: number) => void,
): Promise<string[]> {
  return withTempDirectory(async (tempDirectory) => {
    const random = new SeededRandom(seed);
    const [originalDirectory, copyDirectory] = [join(tempDirectory, 'original'), join(tempDirectory, 'copy')];
    await buildIndex(originalDirectory, random);
    await cp(originalDirectory, copyDirectory, { recursive: true });
    const probe = new ProbeProcess();
    try {
      const baseline = await probe.runProbe({ directory: copyDirectory, compacts: false }, 'Uncorrupted index');
      assert.equal(baseline.verifyStatus, 'ok');
      const outcomes: string[] = [];
      while (outcomes.length < copyCount) {
        await rm(copyDirectory, { recursive: true });
        await cp(originalDirectory, copyDirectory, { recursive: true });
        const { kind, location } = await corruptRandomFile(copyDirectory, random);
        const trialLabel = `Seed ${seed}, ${kind}, ${location}`;
        const compacts = outcomes.length % COMPACTION_INTERVAL === 0;
        const result = await probe.runProbe({ directory: copyDirectory, compacts }, trialLabel);
        outcomes.push(`${kind}: ${checkProbeResult(result, baseline, trialLabel)}`);
        onTrial?.(outcomes.length);
      }
      return outcomes;
    } finally {
      probe.stop();
    }
  });
}

/** Builds several segments with deletions in LevelDB's tables, and leaves the last commits in its write-ahead log. */
async function buildIndex(directory: string, random: SeededRandom): Promise<void> {
  for (const count of [1000, 400, 150]) {
    await withIndex(directory, async (index) => {
      const longDocuments = Array.from({ length: 10 }, (_, i) => random.generateLongDocument(`long${count}-${i}`));
      await index.add([...random.generateDocuments(count, `s${count}-`), ...longDocuments]);
      await index.delete([`s1000-${count - 1}`, `s${count}-7`]);
      await index.add([random.generateDocument('s1000-11')]);
    });
  }
}

async function corruptRandomFile(directory: string, random: SeededRandom): Promise<{ kind: string; location: string }> {
  const name = random.pickElement(await readdir(directory, { recursive: true }));
  const path = join(directory, name);
  const fileStats = await stat(path);
  const kind =
    fileStats.isFile() && fileStats.size > 0
      ? random.pickElement(['flipped', 'flipped', 'flipped', 'truncated', 'missing'])
      : 'missing';
  // Half of the offsets are in the last 1,000 bytes, which contain a table's index block or a log's last commit.
  const offset =
    fileStats.size - 1 - random.nextInt(random.nextInt(2) ? fileStats.size : Math.min(fileStats.size, 1000));
  if (kind === 'missing') await rm(path, { recursive: true });
  else if (kind === 'truncated') await truncate(path, offset);
  else {
    const bytes = await readFile(path);
    bytes[offset] ^= random.nextInt(2) ? 1 << random.nextInt(8) : 1 + random.nextInt(255);
    await writeFile(path, bytes);
  }
  return { kind, location: `${name} at byte ${offset} of ${fileStats.size}` };
}

function checkProbeResult(
  { openError, digests, verifyStatus, digestsAfterVerify, digestsAfterCompact = [] }: ProbeResult,
  baseline: ProbeResult,
  trialLabel: string,
): string {
  if (openError) {
    assert.equal(openError, 'damaged', `${trialLabel}: ${openError}`);
    return 'reported on opening';
  }
  const isChanged = (digest: string, i: number): boolean => digest !== baseline.digests[i];
  const changedDigests = digests.filter(isChanged);
  for (const digest of [...changedDigests, ...digestsAfterCompact.filter(isChanged)]) {
    assert.equal(digest, 'damaged', `${trialLabel}: incorrect result ${digest}`);
  }
  if (verifyStatus === 'ok' && changedDigests.length === 0) return 'results unchanged';
  if (digestsAfterVerify) {
    // A table with a corrupt index block can still be read sequentially, so LevelDB's next compaction repairs it.
    assert.deepEqual(digestsAfterVerify, baseline.digests, `${trialLabel}: verify did not detect the corruption`);
    return 'reported by a search, then repaired by a compaction';
  }
  assert.equal(
    verifyStatus,
    'damaged',
    `${trialLabel}: expected verify to report corruption, but it returned ${verifyStatus}`,
  );
  return changedDigests.length > 0
    ? 'reported by a search or export, and by verify'
    : 'results unchanged, and reported by verify';
}
