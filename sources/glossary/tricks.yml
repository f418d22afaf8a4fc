capet:
  term: capet
  aliases: [capot]
  means: At Picket, the winning of all twelve tricks, which scores 40. Later writers spell it capot.
  source: cotton 87
picy:
  term: picy
  aliases: [pique]
  means: >-
    At Picket, a bonus of 30 for reaching thirty points in a deal before the opponent has scored or
    played a card. Later writers spell it pique.
  source: cotton 86
repicy:
  term: repicy
  aliases: [repique]
  means: >-
    At Picket, a bonus of 60 for reaching thirty points in a deal before any card is played, and
    before the opponent has scored. Later writers spell it repique.
  source: cotton 86
tierce:
  term: tierce
  means: >-
    At Picket, a run, or [[sequence]], of three cards. A run of four is a quart, of five a quint,
    and of six a sixiesm.
  source: cotton 82-83
