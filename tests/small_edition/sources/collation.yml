witnesses:
  S:
    short: A second copy
    entry: >-
      Another made-up copy.
    covers: [holme-cards-1 to holme-put-2]
variants:
  - {at: holme-cards-1, found: corvers, witness: S, reads: corners, says: This bears us out.}
