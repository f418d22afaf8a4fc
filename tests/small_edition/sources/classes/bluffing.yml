title: A class on bluffing
number: 1
summary: Students play one deal, and argue about it.
suits: For anyone.
aims: [read an old rule.]
prepare: Open the table once yourself.
handout:
  introduction: >-
    Put is a game for two.
  extracts:
    - passage: holme-put-2
      beside:
        says: >-
          The other book is stricter.
        authority: [cotton 131]
plan:
  - minutes: 20
    title: Play
    says: >-
      Everyone opens the table.
    tables:
      - label: A bold start
        game: put
        seed: 42
        players: [person, person]
        readings: {who-puts: eldest}
        task: Put, and have the other player refuse.
        moves: [put, refuse]
        happens: The bold player scores 1.
        events:
          - {rule: refuse, gains: [0, 1]}
      - label: Any deal
        game: put
        players: [person, novice]
        readings: {put-rank: ace-high}
        task: Play as you like.
        happens: Every device has its own luck.
  - minutes: 30
    title: Argue
    says: >-
      Hear both sides.
    questions:
      - asks: Who may put?
        answer: Whoever is bold.
        authority: [holme-put-2]
        effect: {game: put, crux: who-puts}
further: Play it again at home.
