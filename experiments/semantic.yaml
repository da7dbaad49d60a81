# Hybrid search against its parts and against reciprocal rank fusion: the tables in docs/semantic.md.
# Each collection is scored with weights tuned on the other five. The row "none" gives the defaults.
collections: [cacm, cisi, cranfield, npl, scifact, time]
measures: [nDCG@10, MAP]
baseline: lucene

systems:
  - name: hybrid
    label: hybrid (default)
    index: &index { semantic: true }
    grid:
      search.hybrid.semanticWeight: [1.4, 2, 2.8]
    tuning: { holdOut: collections, measures: nDCG@10, depth: 10 }
  - name: feedback
    label: hybrid, --feedback
    index: *index
    search: { feedback: true }
    grid:
      search.hybrid.feedbackSemanticWeight: [1.3, 2.2]
      search.hybrid.feedbackVectorWeight: [0.3, 0.55]
      search.feedback.scorePower: [4, 7.5]
    tuning: { holdOut: collections, measures: MAP, depth: 100 }
  - name: cross-encoder
    label: hybrid, --cross-encoder
    index: *index
    search: { crossEncoder: true }
    grid:
      search.hybrid.crossEncoderWeight: [0.005, 0.015, 0.04]
    tuning: { holdOut: collections, measures: nDCG@10, depth: 10 }
  - name: lexical
    label: --mode lexical
    index: *index
    search: { mode: lexical }
  - name: embeddings
    label: embeddings alone
    index: *index
    # With the lowest threshold, the ranking is not cut where similarity becomes low.
    search: { mode: semantic, hybrid: { matchThreshold: 0 } }
  - name: bm25
    label: bm25 alone
    index: *index
    search: { mode: lexical, ranking: bm25 }
  - name: rrf
    label: bm25 and embeddings, RRF
    fuse: [bm25, embeddings]
  - name: lucene
    label: Lucene 10.3
    command: [npx, tsx, ../scripts/ranking/rank-with-peer.ts, lucene, "{documents}", "{topics}"]
