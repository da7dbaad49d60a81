# Disables each component of stw: the ablation in docs/ranking.md.
collections: [cacm, cisi, cranfield, npl, scifact, time]
measures: [nDCG@10, MAP]
baseline: lucene

systems:
  - name: default
  - name: no tag weights in documents
    search: { stw: { documentShare: 0 } }
  - name: no tag weights on query terms
    search: { stw: { queryShare: 0 } }
  - name: no multi-word terms
    search: { stw: { multiwordWeight: 0 } }
  - name: none of those three
    search: { stw: { documentShare: 0, queryShare: 0, multiwordWeight: 0 } }
  - name: no title boost
    search: { stw: { titleBoost: 1 } }
  - name: no burstiness
    search: { stw: { burstiness: 0 } }
  - name: the book model
    index: { model: book }
  - name: the abstract model
    index: { model: abstract }
  - name: lucene
    label: Lucene 10.3
    command: [npx, tsx, ../scripts/ranking/rank-with-peer.ts, lucene, "{documents}", "{topics}"]
