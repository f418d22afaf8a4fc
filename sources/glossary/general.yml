# Words of play in general, and of heraldry. docs/manual/sources.md explains `found` and `except`.
gamester:
  term: gamester
  means: A player. It need not mean a habitual gambler.
  found:
    holme: [gamester, gamesters, gamster, gamsters]
adversary:
  term: adversary
  means: The opponent. “Adversaries” is usually the possessive, adversary's.
  found:
    holme: [Adversary, Adversaries, Antagonest]
cast:
  term: cast
  sense: a point
  means: One point towards the game.
  found:
    holme-billiards holme-trucks holme-cribbidge holme-put holme-noddy holme-penneech: [cast, casts]
    holme-picket-6: [casts]
up:
  term: up
  means: Finished, because someone has reached the winning score. “Five up” is a game of five points.
  found:
    holme-trucks holme-chess: [soon _up_, Game is _up_]
    holme-ruffe-and-honors holme-put holme-noddy: [game is _vp_, Five _vp_, all is _vp_, being _vp_]
game:
  term: game
  sense: the winning score
  means: The score that wins, or one contest played to that score.
  found:
    holme-billiards holme-cribbidge holme-ruffe-and-honors holme-put:
      [make a _Game_, set or _game_, towards the _game_, make vp the _game_, the _game_ is vp, common _game_, wits the _game_]
stake:
  term: stake
  means: What each player lays down to be played for; also, to lay it down.
  found:
    holme-bone-ace holme-lanterloo holme-post-and-paire: [stake, staks, stak]
    journal-hazard: [stake]
counter:
  term: counter
  means: A token that stands for money, bought at an agreed price and cashed at the end. A chip.
  found:
    holme-gleek journal-bouillotte: [counter, counters, chip, chips]
farthing:
  term: farthing
  means: A quarter of a penny.
  found:
    holme-gleek: [Farthing]
side-bet:
  term: side bet
  means: A wager on a throw, made apart from the stake of the game itself.
  found:
    journal: [side bets, side betting]
beareth:
  term: beareth
  means: In heraldry, carries on his shield. Holme comes to each game by way of a coat of arms.
  found:
    holme-billiards holme-chess: [beareth]
blazon:
  term: blazon
  means: The formal description of a coat of arms.
  found:
    holme-billiards: [Blazon]
argent:
  term: Argent
  means: In heraldry, silver or white; here the ground of the shield.
  found:
    holme-billiards: [Argent]
or:
  term: Or
  means: In heraldry, gold or yellow; here the ground of the shield.
  found:
    holme-chess: [beareth _Or_]
proper:
  term: proper
  means: In heraldry, shown in its natural colours.
  found:
    holme-billiards holme-chess: [proper]
