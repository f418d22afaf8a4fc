king-chess:
  term: King
  sense: at Chess
  means: The chief piece, whose capture is the object of the game.
  found:
    holme-chess: [King, Kings]
queen-chess:
  term: Queen
  sense: at Chess
  means: The strongest piece, which moves along ranks, files and diagonals. Holme also calls her an [[Amazon]].
  found:
    holme-chess: [Queen, Queens]
amazon:
  term: Amazon
  means: Another name for the [[Queen|queen-chess]] at Chess.
  found:
    holme-chess: [Amazons]
bishop:
  term: Bishop
  means: The piece that moves along diagonals. Holme knows it by its cloven head, and also calls it an [[Archer]].
  found:
    holme-chess: [Bishop, Bishops]
archer:
  term: Archer
  means: Another name for the [[Bishop]] at Chess.
  found:
    holme-chess: [Archers]
knight:
  term: Knight
  means: The piece that leaps. Holme knows it by a head cut aslant, not by a horse's.
  found:
    holme-chess: [Knight, Knights]
rook-chess:
  term: Rook
  sense: at Chess
  means: The corner piece, which moves along ranks and files. Holme also calls it a Rock or a Duke.
  found:
    holme-chess: [Rook, Rooks, Rocks, Dukes]
pawn:
  term: Pawn
  means: One of the eight least men of each side.
  found:
    holme-chess: [Pawns, Parn]
noble-men:
  term: Noble Men
  means: The pieces other than the [[Pawns|pawn]].
  found:
    holme-chess: [Noble Men]
rank:
  term: rank
  means: A row of squares across the chess-board.
  found:
    holme-chess: [Rank]
fork:
  term: Fork
  means: A Pawn's attack on two pieces at once; also called a Dilemma. Holme says two Rooks, Cotton any two great men.
  source: cotton 71
  found:
    holme-chess: [Forke, Dilemma]
stale:
  term: Stale
  means: Stalemate, when a player is not in check but has no move. For Holme, whoever gives it loses.
  found:
    holme-chess: [Stale]
blind-mate:
  term: Blind Mate
  means: A mate that its giver has not noticed. It stands, but is a disgrace.
  found:
    holme-chess: [Blind Mate]
dead-game:
  term: Dead Game
  means: A game drawn because neither side has men enough to give mate.
  found:
    holme-chess: [Dead Game]
draw-stakes:
  term: draw stakes
  means: To take back one's stake, leaving the game undecided.
  found:
    holme-chess: [draw Stakes]
guard:
  term: guard
  means: To protect a man with another that could retake on his square.
  found:
    holme-chess: [Take Guard, Guards, guarded]
check:
  term: check
  means: An attack on the King. Holme's own definition describes only men that block the way.
  found:
    holme-chess: [Check, Checking, checked, Checks]
cover:
  term: cover
  means: To answer a [[check]] by putting a man in between.
  found:
    holme-chess: [_cover_ the Check, be _covered_]
remove:
  term: remove
  means: At Chess, simply to move.
  found:
    holme-chess: [remove]
mate:
  term: mate
  means: A [[check]] from which there is no escape, which ends the game. Check Mate in full.
  found:
    holme-chess: [Check Mate, Mate, Mated]
pawn-mate:
  term: Pawn-Mate
  means: A [[mate]] given by a Pawn.
  found:
    holme-chess: [Pawn-Mate]
pawn-check:
  term: Pawn-Check
  means: Holme's name for a check that cannot be covered. What he describes is a Knight's check.
  source: cotton 55
  found:
    holme-chess: [Pawn-Check]
house:
  term: house
  means: A square of the chess-board.
  found:
    holme-chess: [House]
field:
  term: field
  means: The whole chess-board.
  found:
    holme-chess: [Field]
scholars-check:
  term: Scholars Check
  means: A check that only a beginner would have allowed.
  found:
    holme-chess: [Scholars Check]
scholars-mate:
  term: Scholars Mate
  means: A mate that only a beginner would have allowed. Cotton gives one in four moves.
  source: cotton 74-75
  found:
    holme-chess: [Scholars Mate]
draught:
  term: draught
  sense: at Chess
  means: A move.
  source: cotton 56
  games: [chess]
great-men:
  term: great men
  means: Cotton's usual name for the [[Noble Men|noble-men]].
  source: cotton 53
  games: [chess]
shift:
  term: shift
  sense: at Chess
  means: To castle. The King is also said to change with the Rook.
  source: cotton 62-63
  games: [chess]
check-by-discovery:
  term: Check by discovery
  means: A [[check]] given by moving one man out of the way of another.
  source: cotton 71-72
  games: [chess]
give-over:
  term: give over
  sense: at Chess
  means: To resign.
  source: cotton 79
  games: [chess]
