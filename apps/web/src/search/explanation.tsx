import type { Hit } from '@termwise/engine';
import type { JSX } from 'preact';
import { Bar } from '../components/bar.tsx';

export function Explanation({ hit: { explanation = [], scoreParts, score } }: { hit: Hit }): JSX.Element {
  const sortedScores = explanation.toSorted((a, b) => b.score - a.score);
  return (
    <div class="explanation">
      <table>
        <caption class="visually-hidden">The score, term by term</caption>
        <thead>
          <tr>
            <th scope="col">Term</th>
            <th scope="col">Query weight</th>
            <th scope="col">Frequency</th>
            <th scope="col">STW</th>
            <th scope="col">IDF</th>
            <th scope="col">Score</th>
          </tr>
        </thead>
        <tbody>
          {sortedScores.map((termScore, i) => (
            <tr key={i}>
              <th scope="row">
                <bdi>{termScore.term}</bdi>
              </th>
              <td>{termScore.queryWeight.toFixed(2)}</td>
              <td>{termScore.frequency}</td>
              <td>{termScore.stw.toFixed(2)}</td>
              <td>{termScore.idf.toFixed(2)}</td>
              <td>
                <Bar fraction={termScore.score / sortedScores[0].score} />
                <span>{termScore.score.toFixed(2)}</span>
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          {scoreParts && <ScoreRow label="Similarity in meaning" score={scoreParts.semantic} />}
          <ScoreRow label="Total" score={score} />
        </tfoot>
      </table>
      {sortedScores.length > 0 && (
        <p class="hint">
          STW counts the term’s occurrences, each weighted by its grammatical role. IDF is higher for rarer terms. The
          scored text is {sortedScores[0].length.toFixed(1)} times the average length, and longer ones need more
          occurrences.
        </p>
      )}
    </div>
  );
}

function ScoreRow({ label, score }: { label: string; score: number }): JSX.Element {
  return (
    <tr>
      <th scope="row" colSpan={5}>
        {label}
      </th>
      <td>{score.toFixed(2)}</td>
    </tr>
  );
}
