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
  means: To occupy every [[point]] of a table.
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
