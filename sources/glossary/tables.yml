tables:
  term: tables
  means: >-
    The old name for the backgammon board, and for all the games played on it. Holme calls each half
    of the board a table. A player's own table is the six [[points|point]] on that player's side of
    one half.
  found:
    holme-preface holme-irish holme-tick-tack: [table, tables]
point:
  term: point
  means: One of the twenty-four long triangles on a backgammon board, on which the pieces stand.
  found:
    holme-tick-tack holme-dubblets: [point, points]
men:
  term: men
  means: The playing pieces, at chess or on the backgammon board.
  found:
    holme-chess: [Chess-Men, his _Men_, of the _Men_]
    holme-irish holme-back-gammon holme-tick-tack holme-dubblets holme-sice-ace: [men]
ace:
  term: ace
  means: The 1 on a die. The ace point is the first [[point]] of the backgammon board.
  found:
    holme-tick-tack holme-sice-ace: [Ace, Aces]
  except: [Sice-Ace]
sice:
  term: sice
  means: The 6 on a die.
  found:
    holme-sice-ace: [sices]
after-game:
  term: after game
  means: >-
    The way of playing when you have fallen behind in a race round the backgammon board. You hold
    pieces back, in the hope of a late [[hit]].
  found:
    holme-irish: [after game]
bear:
  term: bear
  means: >-
    To take your pieces off the board for good, which is how most games on the backgammon board are
    won. Today we say “bear off”.
  found:
    holme-irish holme-dubblets holme-sice-ace: [beareing, beare, beares, borne]
blot:
  term: blot
  means: >-
    A piece that stands alone on a [[point]], and so can be [[hit]]. It is also called an unbound
    man. To blot is to leave a piece alone.
  found:
    holme-irish holme-tick-tack: [blotting, vnbound man]
doublets:
  term: doublets
  means: A throw in which both dice show the same number, now called a double.
  found:
    holme-back-gammon holme-dubblets-3 holme-sice-ace: [doubletts, dubblets, dubbletts]
fill:
  term: fill
  means: >-
    To put pieces on all six [[points|point]] of one quarter of the backgammon board. At Ketch-dolt
    we take it to mean having fifteen pieces there.
  found:
    holme-irish holme-tick-tack: [fill, filling]
hit:
  term: hit
  means: >-
    To land on a lone opposing piece. At Irish and Back-Gammon this sends it back to the start. At
    Tick-Tack it wins the game.
  found:
    holme-tick-tack: [hit]
home:
  term: home
  means: >-
    The last six [[points|point]] of a player's track round the backgammon board. All that player's
    pieces must be there before any can be taken off.
  found:
    holme-irish: [home]
lay-down:
  term: lay down
  means: At Dubblets, to take a piece off its stack and lay it flat on the same [[point]].
  found:
    holme-dubblets: [layd downe, lays downe]
load:
  term: load
  means: At Sice-Ace, to give one of your own pieces to another player.
  found:
    holme-sice-ace: [load]
enter:
  term: enter
  means: >-
    To bring a piece that has been [[hit]] back on to the board. This uses one die, counted from the
    start of its owner's track.
  source: cotton 157-158
bar:
  term: bar
  means: >-
    The ridge across the middle of the backgammon board, where we put a piece that has been [[hit]].
    Neither our copy of Holme nor Cotton uses the word in this sense.
  source: conjecture
bind:
  term: bind
  means: >-
    To put a second piece on a [[point]], so that neither can be hit. Your opponent cannot land
    there.
  source: cotton 159
  games: [irish, back-gammon, tick-tack]
going-in:
  term: going in
  means: >-
    In Cotton's Tick-Tack, bringing two pieces to the opponent's eleventh [[point]] with one throw.
    It wins two games.
  source: cotton 158-160
why-not:
  term: Why not
  means: >-
    In Cotton's Tick-Tack, the challenge to a player who has overlooked a [[hit]]. That player loses
    the game.
  source: cotton 160
toots:
  term: Toots
  means: >-
    An optional feat at Tick-Tack, in which you [[fill]] the first quarter of your track. Cotton
    does not say what it is worth.
  source: cotton 160
boveries:
  term: Boveries
  means: >-
    An optional feat at Tick-Tack, in which you have one piece on your own eleventh [[point]] and
    one on your opponent's. Cotton does not say what it is worth.
  source: cotton 160
flyers:
  term: Flyers
  means: >-
    An optional feat at Tick-Tack, in which you bring a piece right round the board before your
    opponent has left the first quarter. Cotton does not say what it is worth.
  source: cotton 160-161
dolted:
  term: dolted
  means: >-
    Caught out at Ketch-dolt, by going to the heap for a piece that you should have taken from your
    opponent. A dolted player loses the game.
  source: cotton 163
