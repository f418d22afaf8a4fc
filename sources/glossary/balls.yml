king-billiards:
  term: King
  sense: at Billiards
  means: An ivory pin near one end of the table, to be touched but not knocked down.
  found:
    holme-billiards holme-trucks: [King]
port:
  term: Port
  means: At Billiards, an ivory arch near the end of the table away from the [[King|king-billiards]].
  found:
    holme-billiards holme-trucks: [Port]
hazard:
  term: hazard
  sense: at Billiards
  means: One of the six holes of the table; also, to drive a ball into one.
  found:
    holme-billiards: [Hassard, Hazzard, Hazzards]
tack:
  term: Tack
  means: The stick with which the ball is pushed, at Billiards and Trucks.
  found:
    holme-billiards holme-trucks: [Tack, Tacks]
ledge:
  term: ledge
  means: The raised rim of the table; the cushion.
  found:
    holme-billiards: [Ledge]
bell:
  term: bell
  means: A bell on a string, set on some tables in place of the [[King|king-billiards]].
  found:
    holme-billiards: [Bell]
leader:
  term: leader
  means: The player who strikes first in an [[end]].
  found:
    holme-billiards: [Leader]
follower:
  term: follower
  means: The player who strikes second in an [[end]].
  found:
    holme-billiards: [Follower]
stroke:
  term: stroke
  means: One push of the ball.
  found:
    holme-billiards holme-trucks: [stroak]
string:
  term: string
  means: To set one's ball level with the [[King|king-billiards]] before striking it.
  found:
    holme-billiards: [must _string_]
pass-port:
  term: pass
  sense: at Billiards and Trucks
  means: To go through the [[Port]] or [[Argolio]] from its fore part.
  found:
    holme-billiards holme-trucks: [pass, passeth, passed, past, passing]
fornicator:
  term: Fornicator
  means: A player whose ball has gone through the [[Port]] backwards, and must now pass twice to count as having passed.
  found:
    holme-billiards: [Fornicator]
end:
  term: end
  means: One bout of play, and the point won by it.
  found:
    holme-billiards: [ends, that _end_, winneth the _end_, and _end_, an _end_]
  except: [at the ends]
stander-by:
  term: stander-by
  means: An onlooker. The standers-by may bet and must judge disputes, but may not advise.
  found:
    holme-billiards: [Stander-by, Standers by]
orders:
  term: Orders
  means: The rules of play.
  found:
    holme-trucks: [Orders]
sprig:
  term: Sprig
  means: At Trucks, a fixed iron pin that takes the place of the [[King|king-billiards]].
  found:
    holme-trucks: [Sprig, Sprigg]
argolio:
  term: Argolio
  means: At Trucks, a fixed iron hoop that takes the place of the [[Port]].
  found:
    holme-trucks: [Argolio]
truck:
  term: truck
  means: To strike the adversary's ball into a hole with one's own. The game is named after it.
  found:
    holme-trucks: [Truck, to _hole_ him]
bank:
  term: bank
  sense: at Trucks
  means: To play one's ball so that it stops at a chosen place.
  found:
    holme-trucks: [Bank]
fulkat:
  term: Fulkat
  means: At Trucks, a stroke that makes the ball jump over the adversary's.
  found:
    holme-trucks: [Fulkat, Fulkating]
bowl:
  term: bowl
  means: The wooden ball that is rolled at Bowling; also, to roll it.
  found:
    holme-bowling: [Bowl, Bowls, bowle]
rook-cheat:
  term: rook
  sense: a cheat
  means: A sharper who lives by fleecing other players. To be rooked is to be cheated.
  found:
    holme-bowling: [Rooks, rookt]
green:
  term: green
  means: A level, enclosed lawn for bowling.
  found:
    holme-bowling: [Bowling greens]
bares:
  term: bares
  means: Open bowling places on a moor or common.
  found:
    holme-bowling: [Bares]
alley:
  term: alley
  means: A narrow, enclosed bowling ground, usually private.
  found:
    holme-bowling: [Bowling-alleys]
table-bowling:
  term: table bowling
  means: Bowling indoors, on a long table, with small balls.
  found:
    holme-bowling: [Table Bowling]
bullets:
  term: bullets
  means: The small balls used in [[table bowling|table-bowling]].
  found:
    holme-bowling: [bullets]
bias:
  term: bias
  means: A bowl's pull to one side, which makes its path curve.
  found:
    holme-bowling: [biassed]
mistress:
  term: mistress
  means: The small target bowl, now called the jack. Holme makes her Fortune.
  found:
    holme-bowling: [mistress]
short-over-wide:
  term: short, over, wide
  means: "A bowl's faults: to stop before the [[mistress]], to run past her, or to miss her line."
  found:
    holme-bowling: ["short, ouer, wide", "short, short"]
flee:
  term: flee
  means: Fly. The cry of a bowler who wants a bowl to run on.
  found:
    holme-bowling: ["flee, flee"]
jack:
  term: jack
  means: The small bowl that is led first, and at which the others are aimed. Holme calls it the [[mistress]].
  source: cotton 50
  games: [bowling]
trig:
  term: trig
  means: The mark on which a bowler sets a foot to deliver.
  source: bowls-1670
  games: [bowling]
in-pass:
  term: in pass
  means: Lying so that the next stroke can go through the [[Port]] or [[Argolio]] from its fore part.
  source: cotton 41
  games: [billiards, trucks]
