/** The entry point of a read worker process. It receives one task at a time. */
import { SnapshotReader } from '@termwise/engine';
import { toErrorBody } from '../errors.ts';
import { READ_ROUTES } from '../routes/read-routes.ts';
import { parseInput } from './read-route.ts';
import type { WorkerResponse, WorkerTask } from './worker-process.ts';

const snapshotReader = new SnapshotReader();

async function runTask({ url, request, address }: WorkerTask): Promise<WorkerResponse> {
  try {
    const [route] = READ_ROUTES.filter((candidate) => candidate.url === url);
    const input = parseInput(route, request);
    const output = await route.run(await snapshotReader.openSnapshot(address), input);
    return { json: Buffer.from(JSON.stringify(output)) };
  } catch (error) {
    return toErrorBody(error);
  }
}

process.on('message', async (task: WorkerTask) => process.send?.(await runTask(task), () => {}));
process.on('disconnect', () => process.exit());
// A terminal or a service manager signals the whole process group, but the server completes its pending requests.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
