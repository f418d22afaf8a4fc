tib:
  term: Tib
  means: >-
    The best card, which takes any [[trick]].
  found:
    holme-put: [Tib]
trick:
  term: trick
  means: >-
    One card from each player.
  found:
    holme-put: [tricks]
ante:
  term: ante
  means: A stake laid before the deal.
  games: [put]
