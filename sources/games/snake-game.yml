title: Gama'giwe'binigowin
also: The Snake Game
family: dice
sections: [journal-snake-game]
summary: An Ojibwe game of four marked sticks, tossed for counters.
caution: >-
  This is a game of the Ojibwe (Anishinaabe), a living people. These rules reach us through a
  blog post of 2014, and no Ojibwe authority has reviewed this edition. If you know the game,
  we would welcome your correction.
introduction: >-
  The Journal gives one version, and we spell the name as it does. Communities play differently:
  a museum record of a set from Nett Lake is reported to say that the score there also depends
  on the opponent's last throw. Frances Densmore's *Chippewa Customs* (1929) is the place to
  check our readings, but we could not consult her account, and attribute no rule to her. This is
  not snow snake, the winter throwing game. The tosses are all luck.
see_also: [skd]
how_to_play:
  equipment: >-
    Two or more players, six or more [[counter sticks|counter-sticks]], and four flat sticks.
    Mark one side of all four alike (we draw stripes). On the other side mark two alike (we draw
    dots) and leave two plain.
  set_up: Lay the counter sticks in a pile, and draw lots for the first toss.
  steps:
    - "**Bet on the toss**, if you have agreed to: the thrower first, then anyone else. At our table, turn bets on under New game."
    - "**Toss** all four sticks."
    - "**All four striped:** take two counter sticks. **Two matching pairs:** take one. Either way, toss again."
    - "**Any other fall** scores nothing, and the sticks pass to the left."
    - "**When the pile is empty**, take from the other players. Whoever holds every counter stick wins."
  scoring:
    - {what: Four striped, worth: 2}
    - {what: Two dotted and two plain, worth: 1, under: {all-same.either-side: 2}}
    - {what: "Two striped, with two dotted or two plain", worth: 1}
    - {what: "Two striped, one dotted and one plain", worth: Nothing, under: {two-pairs.two-up: 1}}
  example: >-
    One counter is in the pile; Anne has three and Ben two. Anne tosses four striped, and takes
    the last from the pile and one from Ben. She tosses two striped and two plain, takes Ben's
    last, and wins.
  differs: >-
    It is a game of today as well as of the past. Unlike coins, the sticks show three faces
    between them, so two striped, one dotted and one plain is not two pairs.
lesson: [no-score, two-pairs, all-same, take-from-players, end]
rows:
  - passages: [journal-snake-game-1, journal-snake-game-2]
    rules:
      players:
        says: Two or more play. Our table seats six.
        authority: [journal-snake-game-1]
        shown_by: first-turn
  - passages: [journal-snake-game-3]
    rules:
      sticks:
        says: >-
          All four sticks have one face alike. On the reverse, two share another marking and two
          are plain. The text does not describe the markings: our stripes and dots are only to
          tell them apart.
        authority: [journal-snake-game-3]
        shown_by: no-score
  - rules:
      first-turn:
        says: The first toss goes by lot, and the turn passes to the left.
        authority: [conjecture]
  - passages: [journal-snake-game-4]
    rules:
      toss:
        says: In turn, toss all four sticks. We give each stick an even chance of either face.
        authority: [journal-snake-game-4, conjecture]
        shown_by: no-score
  - passages: [journal-snake-game-5]
    rules:
      all-same:
        says: All four showing the shared face is worth two counters, and another toss.
        authority: [journal-snake-game-5]
    cruxes:
      all-same:
        question: Does it count if all four fall on the reverse?
        rules: [all-same]
        evidence: >-
          Only the shared face lets all four show the “same marking”. On the reverse, two are
          marked and two plain, which is two pairs.
        readings:
          shared-face:
            label: No, that is two pairs
            says: Only four striped is worth 2.
            authority: [journal-snake-game-5]
          either-side:
            label: Yes
            says: Two dotted and two plain is also worth 2.
            authority: [conjecture]
  - passages: [journal-snake-game-6]
    rules:
      two-pairs:
        says: Two pairs of matching faces are worth one counter, and another toss.
        authority: [journal-snake-game-6]
    cruxes:
      two-pairs:
        question: Do a dotted and a plain stick make a pair?
        rules: [two-pairs]
        evidence: >-
          They are both reverses, but they do not match. If they counted as a pair, there would
          be no reason to mark two of the reverses.
        readings:
          matching:
            label: No, faces must match
            says: Each pair must look alike.
            authority: [journal-snake-game-6]
          two-up:
            label: Yes
            says: Any fall with exactly two striped faces is also worth 1.
            authority: [conjecture]
  - passages: [journal-snake-game-7]
    rules:
      no-score:
        says: Any other fall scores nothing, and ends the turn. That is twelve tosses in sixteen.
        authority: [journal-snake-game-7, journal-snake-game-5]
  - passages: [journal-snake-game-8]
    rules:
      take:
        says: Counters are taken from the pile while it lasts.
        authority: [journal-snake-game-8]
      take-from-players:
        says: After that they are taken from other players. We let the thrower choose from whom, one counter at a time.
        authority: [journal-snake-game-8, conjecture]
  - passages: [journal-snake-game-9]
    rules:
      end:
        says: Whoever holds every counter stick wins.
        authority: [journal-snake-game-9]
  - passages: [journal-snake-game-10]
    rules:
      bets:
        says: The thrower bets first, before each toss. At our table bets are off unless you turn them on under New game.
        authority: [journal-snake-game-10]
  - passages: [journal-snake-game-11]
    rules:
      side-bets:
        says: Others may bet on whether the toss will score, or on a particular fall. Here the onlookers are the players who are not tossing.
        authority: [journal-snake-game-11]
  - rules:
      fair-odds:
        says: >-
          Bets are at fair odds. The thrower takes the others' bets, and the next player takes
          the thrower's. They are reckoned apart from the counter sticks, and do not decide the game.
        authority: [conjecture]
      toss-limit:
        says: If nobody has won after 1,000 tosses, the game is drawn.
        authority: [conjecture]
        arranged: {players: 6, options: {counters: 20}}
