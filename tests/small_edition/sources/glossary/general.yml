counter:
  term: counter
  means: >-
    A token for keeping the score.
  source: cotton 131
  found:
    journal-snake-game: [counter]
