import { afterEach, describe, expect, it } from 'vitest';
import { limits, readDocuments } from '../dist/lib/index.js';
import { createTempDirectory } from './support/cli.ts';
import { createPdf, writeFiles } from './support/files.ts';

/** Each of the 40 form XObjects draws the next one twice, so parsing takes 2^40 steps. */
function createExponentialPdf() {
  const formatResources = (next) =>
    `/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>/XObject<</X ${next} 0 R>>>>`;
  const formatStream = (entries, content) => `<<${entries}/Length ${content.length}>>stream\n${content}\nendstream`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Count 1/Kids[3 0 R]>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]${formatResources(5)}/Contents 4 0 R>>`,
    formatStream('', '/X Do'),
    ...Array.from({ length: 40 }, (_, i) =>
      formatStream(
        `/Subtype/Form/BBox[0 0 9 9]${formatResources(6 + i)}`,
        `BT /F 9 Tf 9 9 Td (a) Tj ET${i < 39 ? ' /X Do /X Do' : ''}`,
      ),
    ),
  ];
  return `%PDF-1.4\n${objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('')}trailer<</Root 1 0 R>>`;
}

describe('a file whose parsing does not terminate', () => {
  const defaultLimits = { ...limits };
  const restoreLimits = () => void Object.assign(limits, defaultLimits);
  afterEach(restoreLimits);

  it.each([
    [{ parseSeconds: 2 }, /a.pdf: .*limit of 2 seconds/],
    [{ parseMemory: 1e6 }, /a.pdf: .*limit of 1 MB of memory/],
  ])('is stopped by %j, and the next file is read', async (reducedLimits, message) => {
    const base = writeFiles(createTempDirectory(), {
      'a.pdf': createExponentialPdf(),
      'b.pdf': createPdf([[['Lift', 500]]]),
    });
    const events = [];
    const onProblem = (problem) => {
      events.push(problem.message);
      restoreLimits();
    };
    Object.assign(limits, reducedLimits);
    for await (const { text } of readDocuments(base, { onProblem })) events.push(text);
    expect(events).toEqual([expect.stringMatching(message), 'Lift']);
  });
});
