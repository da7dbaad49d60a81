/** Adds documents one at a time, and prints the mean time per add for each thousand, including merges. */
import { Command } from 'commander';
import { SeededRandom } from './durability/collection.ts';
import { withIndex, withTempDirectory } from './durability/trial-helpers.ts';
import { formatMarkdownTable } from './markdown.ts';

const { thousands } = new Command('check-single-adds')
  .option('--thousands <n>', 'number of documents, in thousands', Number, 5)
  .parse()
  .opts();

const random = new SeededRandom(1);
const rows: string[][] = [];
await withTempDirectory((directory) =>
  withIndex(directory, async (index) => {
    for (let thousand = 1; thousand <= thousands; thousand++) {
      const documents = random.generateDocuments(1000, `${thousand}-`);
      const [startTime, startCpuUsage] = [performance.now(), process.cpuUsage()];
      for (const document of documents) await index.add([document]);
      // An empty write waits for pending merges.
      await index.delete([]);
      const [elapsedMs, { user, system }] = [performance.now() - startTime, process.cpuUsage(startCpuUsage)];
      const { segments, bytes } = await index.stats();
      const measurements = [elapsedMs / 1000, (user + system) / 1e6, bytes / 1e6].map((value) => value.toFixed(2));
      rows.push([String(thousand), ...measurements, String(segments)]);
    }
  }),
);
console.log(formatMarkdownTable(['Thousand', 'ms per add', 'CPU ms per add', 'MB on disk', 'Segments'], rows));
