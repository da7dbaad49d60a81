# Termwise's rankings against other engines: the table in docs/ranking.md.
collections: [cacm, cisi, cranfield, npl, scifact, time]
measures: [nDCG@10, MAP]
baseline: lucene

systems:
  - name: stw
    label: Termwise stw (default)
  - name: feedback
    label: Termwise --feedback
    search: { feedback: true }
  - name: bm25
    label: Termwise bm25
    search: { ranking: bm25 }
  - name: thesis
    label: Termwise thesis
    search: { ranking: thesis }
  - name: lucene
    label: Lucene 10.3
    command: [npx, tsx, ../scripts/ranking/rank-with-peer.ts, lucene, "{documents}", "{topics}"]
  - name: flexsearch
    label: FlexSearch
    command: [npx, tsx, ../scripts/ranking/rank-with-peer.ts, flexsearch, "{documents}", "{topics}"]
  - name: minisearch
    label: MiniSearch
    command: [npx, tsx, ../scripts/ranking/rank-with-peer.ts, minisearch, "{documents}", "{topics}"]
  - name: orama
    label: Orama
    command: [npx, tsx, ../scripts/ranking/rank-with-peer.ts, orama, "{documents}", "{topics}"]
