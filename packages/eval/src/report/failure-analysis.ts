import { html, type Markup } from '@termwise/common';
import { formatFixed } from '../arithmetic.ts';
import type { RunComparison } from '../comparison/compare.ts';
import type { FailureAnalysis, MissedDocument, TopicAnalysis } from '../comparison/missed-documents.ts';

const MAX_SUMMARY_LENGTH = 120;

/** Renders a collapsed section for each topic: its text, its weighted terms and its missed documents. */
export function renderFailureAnalysis(comparison: RunComparison, analysis: FailureAnalysis): Markup {
  const { cutoff, termSource, topics } = analysis;
  const notes = [
    `The relevant documents that a run does not rank in its top ${cutoff}, with their ranks; a dash means not retrieved.`,
    termSource ? ` The terms and their weights are those of ${termSource}.` : '',
    topics.some(({ terms }) => terms) ? '' : ' Specify the topics and the index to see the query terms that they lack.',
  ];
  return html`<p class="note">${notes}</p>\n${topics.map((topic, i) => renderTopic(comparison, topic, i))}`;
}

function renderTopic({ runs, measures: [measure] }: RunComparison, topic: TopicAnalysis, topicIndex: number): Markup {
  const { id, text = '', terms, relevantCount, missed } = topic;
  const isTruncated = text.length > MAX_SUMMARY_LENGTH;
  const summary = isTruncated ? `${[...text].slice(0, MAX_SUMMARY_LENGTH).join('')}…` : text;
  const scores = measure.runs.map(({ run, scores }) => `${run} ${formatFixed(scores[topicIndex], 4)}`);
  const termItems = terms?.map(
    ({ term, weight }) => html`<li>${term} <span class="note">${formatFixed(weight, 2)}</span></li>`,
  );
  return html`<details class="topic"><summary><b>${id}</b> ${summary} <span class="note">${missed.length} of ${relevantCount} missed</span></summary>
${isTruncated ? html`<p>${text}</p>` : ''}
<p class="note">${measure.name}: ${scores.join(', ')}</p>
${termItems ? html`<ul class="terms" aria-label="Query terms and their weights">${termItems}</ul>` : ''}
${missed.length > 0 ? renderMissedDocuments(runs, missed, terms !== undefined) : ''}</details>\n`;
}

function renderMissedDocuments(runs: string[], missed: MissedDocument[], hasTerms: boolean): Markup {
  const renderRow = ({ id, title, grade, ranks, isIndexed, missingTerms = [] }: MissedDocument): Markup => {
    const termList = isIndexed
      ? missingTerms.join(', ') || html`<span class="note">none</span>`
      : html`<span class="loss">not in the index</span>`;
    return html`<tr><td class="name"><b>${id}</b> ${title ?? ''}</td><td>${grade}</td>${ranks.map((rank) => html`<td>${rank ?? '–'}</td>`)}${hasTerms ? html`<td class="name">${termList}</td>` : ''}</tr>\n`;
  };
  return html`<div class="scroll"><table>
<thead><tr><th class="name">Document</th><th>Grade</th>${runs.map((run) => html`<th>${run}</th>`)}${hasTerms ? html`<th class="name">Query terms that it lacks</th>` : ''}</tr></thead>
<tbody>${missed.map(renderRow)}</tbody></table></div>`;
}
