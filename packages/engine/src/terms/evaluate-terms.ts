import { renderRecallPrecisionFigure } from '@termwise/eval';
import {
  evaluateWeightings,
  type TermDocument,
  type TermEvaluation,
  type TermEvaluationOptions,
} from '@termwise/training';
import { createAnalyzer, type ModelOptions } from './extract-terms.ts';
import { type InputDocument, type InputDocuments, readTermCorpus } from './input-documents.ts';
import { addDefaultEmbedder } from './term-embedder.ts';

/**
 * Evaluates weightings against the gold `terms` of the documents.
 * @throws TermwiseError with code `input` if the corpus is empty or malformed, or no gold term occurs in its text.
 * @example const { weightings } = await evaluateTerms(readDocuments('test.jsonl'), { by: ['combined', 'tf-idf'] });
 */
export async function evaluateTerms(
  documents: InputDocuments<TermDocument | InputDocument>,
  options: TermEvaluationOptions & ModelOptions = {},
): Promise<TermEvaluation> {
  return evaluateWeightings(
    await createAnalyzer(options),
    await readTermCorpus(documents),
    await addDefaultEmbedder(options),
  );
}

/**
 * Renders an evaluation's recall-precision curves as SVG source.
 * @example await writeFile('curves.svg', termCurves(await evaluateTerms(documents)));
 */
export function termCurves({ weightings }: TermEvaluation): string {
  const curves = weightings.map(({ curve }) => curve.map(({ precision }) => precision));
  return renderRecallPrecisionFigure(
    weightings.map(({ by }) => by),
    curves,
  );
}
