tables:
  term: tables
  means: >-
    The backgammon board, and all the games played on it. Each quarter, of six
    [[points|point]], is a table.
  found:
    holme-preface holme-irish holme-tick-tack: [table, tables]
point:
  term: point
  means: One of the twenty-four places on the [[tables]] where men stand.
  found:
    holme-tick-tack holme-dubblets: [point, points]
men:
  term: men
  means: The pieces, at tables or at chess.
  found:
    holme-chess: [Chess-Men, his _Men_, of the _Men_]
    holme-irish holme-back-gammon holme-tick-tack holme-dubblets holme-sice-ace: [men]
ace:
  term: ace
  means: The one on a die. The ace point is the first [[point]] of the board.
  found:
    holme-tick-tack holme-sice-ace: [Ace, Aces]
  except: [Sice-Ace]
sice:
  term: sice
  means: The six on a die.
  found:
    holme-sice-ace: [sices]
after-game:
  term: after game
  means: The play of one who has fallen behind, and holds men back in hope of a late [[hit]].
  found:
    holme-irish: [after game]
bear:
  term: bear
  means: To take one's men off the board at the end of their course.
  found:
    holme-irish holme-dubblets holme-sice-ace: [beareing, beare, beares, borne]
blot:
  term: blot
  means: A man alone on a [[point]], and so open to a [[hit]]; also called an unbound man. To blot is to leave one.
  found:
    holme-irish holme-tick-tack: [blotting, vnbound man]
doublets:
  term: doublets
  means: A throw in which both dice show the same number.
  found:
    holme-back-gammon holme-dubblets-3 holme-sice-ace: [doubletts, dubblets, dubbletts]
fill:
  term: fill
  means: To occupy every [[point]] of a table. At Ketch-dolt we take it to mean having fifteen men there.
  found:
    holme-irish holme-tick-tack: [fill, filling]
hit:
  term: hit
  means: To reach an adversary's [[blot]] with one's throw.
  found:
    holme-tick-tack: [hit]
home:
  term: home
  means: The last table of a player's course, from which the men are [[borne|bear]].
  found:
    holme-irish: [home]
lay-down:
  term: lay down
  means: At Dubblets, to take a man off his pile and lay him flat on the same point.
  found:
    holme-dubblets: [layd downe, lays downe]
load:
  term: load
  means: At Sice-Ace, to hand one of one's own men to another player.
  found:
    holme-sice-ace: [load]
enter:
  term: enter
  means: To bring a man that has been [[hit]] back on to the board, in the adversary's [[home]].
  source: cotton 157-158
  games: [irish, back-gammon]
bar:
  term: bar
  means: >-
    The ridge across the middle of the [[tables]], where we put a man that is taken up. The word
    is modern.
  source: conjecture
  games: [irish, back-gammon]
bind:
  term: bind
  means: To put a second man on a [[point]], so that it has no [[blot]]. A point so held stops the adversary.
  source: cotton 159
  games: [irish, back-gammon, tick-tack]
going-in:
  term: going in
  means: At Tick-Tack, bringing two men with one throw to the adversary's eleventh [[point]], which wins a double game.
  source: cotton 158-160
  games: [tick-tack]
why-not:
  term: Why not
  means: At Tick-Tack, the challenge to a player who has overlooked a [[hit]], and who loses by it.
  source: cotton 160
  games: [tick-tack]
toots:
  term: Toots
  means: An optional feat at Tick-Tack, of [[filling|fill]] one's own first table. Cotton gives it no value.
  source: cotton 160
  games: [tick-tack]
boveries:
  term: Boveries
  means: An optional feat at Tick-Tack, of having a man on each player's eleventh [[point]]. Cotton gives it no value.
  source: cotton 160
  games: [tick-tack]
flyers:
  term: Flyers
  means: >-
    An optional feat at Tick-Tack, of bringing a man round the board before the adversary has
    left the first table. Cotton gives it no value.
  source: cotton 160-161
  games: [tick-tack]
dolted:
  term: dolted
  means: At Ketch-dolt, caught going to the heap for a man that should have been drawn from the adversary, and so beaten.
  source: cotton 163
  games: [ketch-dolt]
