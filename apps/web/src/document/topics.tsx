import type { IndexTerm } from '@termwise/engine';
import type { JSX } from 'preact';
import { Bar } from '../components/bar.tsx';
import { CollapsibleList } from '../components/collapsible-list.tsx';
import { Disclosure } from '../components/disclosure.tsx';
import { getTermHref } from '../hrefs.ts';

const TOPIC_GROUPS: [topic: IndexTerm['topic'], heading: string, collapsedLength: number][] = [
  ['main topic', 'Main topics', 10],
  ['subtopic', 'Subtopics', 8],
  ['passing mention', 'Passing mentions', 4],
];

/** Returns the number of terms to request for `textLength` characters: √textLength / 2, clamped to 10 to 300. */
export function getTermLimit(textLength: number): number {
  return Math.round(Math.min(300, Math.max(10, Math.sqrt(textLength) / 2)));
}

export function Topics({ terms, sourceId }: { terms: IndexTerm[]; sourceId?: string }): JSX.Element {
  if (terms.length === 0) return <p class="hint">No index terms were found in this text.</p>;
  return (
    <>
      {TOPIC_GROUPS.map(([topic, heading, collapsedLength]) => {
        const groupTerms = terms.filter((term) => term.topic === topic);
        if (groupTerms.length === 0) return null;
        return (
          <Disclosure key={topic} title={heading}>
            <CollapsibleList name={topic} class="term-list topics" collapsedLength={collapsedLength}>
              {groupTerms.map(({ term, weight }) => (
                <li key={term}>
                  <a href={getTermHref({ term, sourceId })} dir="auto">
                    {term}
                  </a>
                  <Bar fraction={weight / terms[0].weight} />
                </li>
              ))}
            </CollapsibleList>
          </Disclosure>
        );
      })}
    </>
  );
}
