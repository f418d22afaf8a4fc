capet:
  term: capet
  means: At Picket, the winning of all twelve tricks. Later writers spell it capot.
  source: cotton 87
  games: [picket]
picy:
  term: picy
  means: At Picket, a bonus of 30 for reaching thirty before the other has played a card or scored. Later, pique.
  source: cotton 86
  games: [picket]
repicy:
  term: repicy
  means: At Picket, a bonus of 60 for reaching thirty in hand alone, before the other has scored. Later, repique.
  source: cotton 86
  games: [picket]
tierce:
  term: tierce
  means: At Picket, a [[sequence]] of three. A quart has four cards, a quint five and a sixiesm six.
  source: cotton 82-83
  games: [picket]
