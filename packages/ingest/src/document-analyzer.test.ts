import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ANALYSIS_VERSION, Analyzer, loadModels } from './analyzer.ts';
import { DocumentAnalyzer } from './document-analyzer.ts';

const SAMPLE_JSONL = readFileSync(new URL('../../../examples/flight.jsonl', import.meta.url), 'utf8');
const EDGE_CASE_DOCUMENT = {
  id: 'edge-cases',
  title: 'THE WHO AND VITAMIN A',
  text: "Dr. Okafor's water-cooled C++ XMLHttpRequest costs 1,234.50 in the U.S.\n\n- naïve 图书馆 v3.12 infor-\nmation",
  tags: ['retrieval of information', 7],
};

// If a code change alters this digest, increment the analysis version, so that existing indexes are rebuilt. Retrained
// models do not require an increment.
test('the indexed output of a text changes only with the analysis version', async () => {
  const analyzer = new Analyzer(await loadModels(), 'en');
  const { vocabulary } = analyzer;
  const hash = createHash('sha256');
  const updateHash = (...values) => hash.update(JSON.stringify(values));
  const sink = {
    startSection: updateHash,
    startField: updateHash,
    addWord: (form, ...rest) =>
      updateHash(vocabulary.forms[form], vocabulary.stems[vocabulary.stemIdByForm[form]], ...rest),
    addMultiword: (stems, start, end, weight) =>
      updateHash(
        [...stems.subarray(start, end)].map((stem) => vocabulary.stems[stem]),
        weight,
      ),
    endField: updateHash,
    addValue: updateHash,
  };
  const documents = [
    ...SAMPLE_JSONL.trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    EDGE_CASE_DOCUMENT,
  ];
  for (const document of documents) new DocumentAnalyzer(analyzer).analyzeDocument(document, sink);
  expect([ANALYSIS_VERSION, hash.digest('hex').slice(0, 16)]).toEqual([2, '7e13c2fcf133d0cc']);
});
