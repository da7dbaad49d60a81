/** Opens an index of an earlier format. Each output line is the phase that starts next. */
import { writeSync } from 'node:fs';
import { importBuiltLibrary } from '../build-output.ts';

const { openIndex } = await importBuiltLibrary();
process.removeAllListeners('warning');

writeSync(1, 'rebuilding\n');
const index = await openIndex(process.argv[2], { create: false });
writeSync(1, 'reclaiming space\n');
await index.close();
writeSync(1, 'done\n');
