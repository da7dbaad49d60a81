# The table in docs/analysis.md. Select one language at a time: --collections xquad-de --systems de
collections: [xquad-en, xquad-de, xquad-ru, xquad-zh]
measures: [nDCG@10]

systems:
  - { name: en, index: { language: en } }
  - { name: de, index: { language: de } }
  - { name: ru, index: { language: ru } }
  - { name: zh, index: { language: zh } }
