beg:
  term: beg
  means: >-
    At All Fours, to ask the dealer for either a point or new [[trumps|trump]]. The dealer chooses
    which to give.
  source: cotton 112
run-the-cards:
  term: run the cards
  means: >-
    At All Fours, to deal three more cards to each player and turn up another for
    [[trumps|trump]]. Cotton describes this, but the name is a later one.
  source: cotton 112
four-points:
  term: High, Low, Jack and Game
  means: >-
    The four points that give All Fours its name. They are for the highest [[trump]], the lowest
    trump, the Jack of trumps, and the most valuable cards won in [[tricks|trick]].
  source: cotton 111
mog:
  term: mog
  means: At Costly Colours, to swap one card with your opponent before the play.
  source: cotton 125
costly-colours:
  term: costly colours
  means: In the game named after it, a hand that is all of one [[suit]]. It scores 6.
  source: cotton 127
cross-or-pile:
  term: cross or pile
  means: The toss of a coin. Today it is called heads or tails.
  source: cotton 138
forfeit-at-memory:
  term: forfeit
  sense: at the Art of Memory
  means: >-
    The point that a player loses for a wrong call. It is our substitute for Cotton's penalty, which
    is a drink or a small coin.
  source: cotton 142
