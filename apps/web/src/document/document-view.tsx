import type { Document } from '@termwise/engine';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Loading, Notice } from '../components/notice.tsx';
import { getDisplayTitle } from '../format.ts';
import { getDocumentHref, type ReadingContext } from '../hrefs.ts';
import { useTitle } from '../state/navigation.ts';
import { useQuery } from '../state/queries.ts';
import { AnnotatedText } from './annotated-text.tsx';
import { findAnalyzedSpan, splitIntoChunks } from './chunks.ts';
import { DocumentMetadata } from './document-metadata.tsx';
import { Outline } from './outline.tsx';
import { SimilarDocuments } from './similar-documents.tsx';
import { getTermLimit, Topics } from './topics.tsx';

interface Props {
  offset?: number;
  context: ReadingContext;
}

export function DocumentView({ id, ...props }: Props & { id: string }): JSX.Element | null {
  const { data, isLoading } = useQuery('get', { id });
  useTitle(getDisplayTitle({ id, title: data?.document?.title }));
  if (data?.document) return <StoredDocument document={data.document} {...props} />;
  if (isLoading) return <Loading>Fetching the document…</Loading>;
  if (!data) return null;
  return (
    <Notice title="There is no such document">
      <p>
        The index has no document with the id <code>{id}</code>. It may have been deleted, or its file renamed.
      </p>
    </Notice>
  );
}

function StoredDocument({ document, offset, context }: Props & { document: Document }): JSX.Element {
  const { id, text, $headings } = document;
  const chunks = useMemo(() => splitIntoChunks(text), [text]);
  const [start, end] = findAnalyzedSpan(chunks, offset ?? 0);
  const isPartial = end - start < text.length;
  const input = isPartial ? { text: text.slice(start, end) } : { id };
  const structureQuery = useQuery('structure', { ...input, limit: getTermLimit(end - start) });
  // The previous response may describe another span.
  const structure = structureQuery.data?.text === (input.text ?? text) ? structureQuery.data : undefined;
  const q = context.markedQuery ?? context.q;
  const markOptions = {
    q,
    within: [id],
    textHighlights: true,
    snippets: false,
    typos: false,
    mode: 'lexical' as const,
  };
  const marks = useQuery('search', q ? markOptions : undefined).data?.hits[0]?.textHighlights;
  const getOffsetHref = (targetOffset: number): string => getDocumentHref(id, targetOffset, context);

  return (
    <article class="document-layout">
      <div>
        <h1 dir="auto">{getDisplayTitle(document)}</h1>
        <DocumentMetadata document={document} />
        {isPartial && (
          <p class="hint">This document is long, so the summary and the topics are those of the parts near this one.</p>
        )}
      </div>
      <aside class="document-sidebar" aria-label="Outline, topics and similar documents">
        <Outline document={document} offset={offset} getOffsetHref={getOffsetHref} />
        {!structure && structureQuery.isLoading && <Loading>Extracting index terms…</Loading>}
        {structure && <Topics terms={structure.terms} sourceId={id} />}
        <SimilarDocuments id={id} />
      </aside>
      <AnnotatedText
        text={text}
        analysis={structure && { structure, start }}
        headings={$headings}
        marks={marks}
        offset={offset}
        sourceId={id}
        getOffsetHref={getOffsetHref}
      />
    </article>
  );
}
