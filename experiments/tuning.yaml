# Tunes the constants of stw and of feedback, and scores each collection with values tuned on the other five.
# The row "none" of each parameter table is tuned on all six collections.
collections: [cacm, cisi, cranfield, npl, scifact, time]
measures: [nDCG@10, MAP]
baseline: lucene

systems:
  - name: stw
    label: stw, held out
    # k1 is fixed: its optimum varies by collection, and a tuned value scores lower on the held-out one.
    grid: &stw-grid
      search.b: { min: 0.3, max: 0.9 }
      search.stw.titleBoost: { min: 1, max: 4 }
      search.stw.documentShare: { min: 0, max: 0.8 }
      search.stw.queryShare: { min: 0, max: 0.5 }
      search.stw.multiwordWeight: { min: 0, max: 0.35 }
      search.stw.burstiness: { min: 0, max: 1 }
    tuning: { holdOut: collections, samples: 300, select: centroid, measures: [nDCG@10, MAP], depth: 100 }
  - name: feedback
    label: --feedback, held out
    # The first pass is tuned too, because its defaults were selected on the held-out collection as well.
    grid:
      <<: *stw-grid
      search.feedback.documents: { min: 4, max: 20, integer: true }
      # More terms score slightly higher, but slow the search.
      search.feedback.terms: { min: 15, max: 35, integer: true }
      search.feedback.weight: { min: 0.3, max: 0.85 }
      search.feedback.scorePower: { min: 1, max: 10 }
      search.feedback.weightPower: { min: 0.4, max: 1.3 }
    # Feedback targets recall, so it is tuned on MAP.
    tuning: { holdOut: collections, samples: 300, select: centroid, measures: MAP }
  - name: lucene
    label: Lucene 10.3
    command: [npx, tsx, ../scripts/ranking/rank-with-peer.ts, lucene, "{documents}", "{topics}"]
