ante:
  term: ante
  means: A stake that every player must pay before the cards are dealt. To ante is to pay it.
  found:
    journal-bouillotte: [ante]
bid:
  term: bid
  means: >-
    At Gleek, to offer a price for the undealt cards, the [[stock]]. The highest bidder buys them.
  found:
    holme-gleek: [bids]
blank:
  term: blank
  means: At Picket, a hand that is dealt with no King, Queen or Jack. It scores 10.
  found:
    holme-picket: [Blank]
sweep-the-board:
  term: sweep the board
  means: To win everything that has been staked.
  found:
    holme-lanterloo: [sweeps the Board]
bone:
  term: bone
  means: At Bone-Ace, the stake that is won by the highest card dealt face up.
  found:
    holme-bone-ace: [Bone]
  except: [5. Bone-Ace, thirty Bone-Ace]
bone-ace:
  term: Bone-Ace
  means: >-
    The best card in the game named after it. Holme makes it the Ace of hearts, and Cotton the Ace
    of diamonds.
  source: cotton 130
  found:
    holme-bone-ace: [is _Bone-Ace_]
bottom-card:
  term: bottom card
  means: The last card of the pack. It is turned face up, and its suit becomes [[trumps|trump]].
  found:
    holme-ruffe-and-honors: [Bottome]
brelan:
  term: brélan
  means: >-
    At Bouillotte, three cards of one rank. A player may hold all three, or hold two that match the
    turned card, the [[retourné|retourne]]. Best of all is to hold three that match it, making four.
  found:
    journal-bouillotte: [brélan, brélans]
call:
  term: call
  means: To stay in the betting by matching the highest bet so far. The older word is to [[see]].
  found:
    journal-bouillotte: [call]
can-ye:
  term: Can ye
  means: >-
    At Ruffe and Honors, the question asked by a player whose side has eight points and who holds
    two of the four highest trumps, the [[honours]]. It asks whether the partner has a third. If so,
    they win the game at once.
  source: cotton 116
  found:
    holme-ruffe-and-honors: [Can ye, calling, call]
own-cards:
  term: own cards
  means: >-
    As many cards, won in tricks, as you were dealt. It is the break-even point, and winning more
    earns a score. At Gleek, Cotton also uses the words for the break-even count of twenty-two.
  source: cotton 94
  found:
    holme-picket holme-gleek-10: [owne cards]
    holme-penneech: [owne seavern]
cast-trick:
  term: cast
  sense: a trick
  means: One round of play, in which each player lays down one card. Today it is called a [[trick]].
  found:
    holme-picket-8: [casts]
    holme-ruffe-and-honors: [tell a _cast_]
cast-out:
  term: cast out
  means: To discard cards from the hand, or to take cards out of the pack before the game.
  found:
    holme-cribbidge holme-ruffe-and-honors: [cast out, casts out]
coat-card:
  term: coat card
  means: >-
    A King, Queen or Jack, so called from the coat that the figure wears. Today it is called a face
    card or court card.
  found:
    holme-penneech: [coate card]
    journal-bouillotte: [_face_ 10]
countenance:
  term: Countenance
  means: At Noddy, the Queen of hearts. It scores 4.
  found:
    holme-noddy: [Counteance]
crib:
  term: crib
  means: >-
    At Cribbidge, an extra hand made of the two cards that each player discards. The dealer scores
    it at the end of the deal.
  found:
    holme-cribbidge: [cribb]
head:
  term: head
  means: >-
    At Bone-Ace, a third stake, which is won by making exactly thirty-one. We conjecture that
    Holme's “crowne” is the same stake.
  found:
    holme-bone-ace: [head, crowne]
cut:
  term: cut
  means: >-
    To lift off part of the face-down pack. After a shuffle, the lower part is then put on top. To
    choose a dealer or partners, each player cuts and shows the bottom card of the part lifted.
  found:
    journal-whist: [cut]
deal:
  term: deal
  means: >-
    To give out the cards. A deal is also a player's turn to do so, and all the play from one
    shuffle to the next.
  found:
    holme: [Deale, deales, dealing]
    journal: [deal, deals, dealing]
  except: [great deale, Plain-dealing]
dealer:
  term: dealer
  means: >-
    The player who gives out the cards. The dealer's first turn usually comes after everyone else's.
  found:
    holme journal: [dealer, dealers]
pack:
  term: pack
  means: >-
    The whole set of cards, also called a deck. It has fifty-two cards unless some are taken out.
  found:
    holme-cards journal: [deck, pack]
picket-deck:
  term: Picket deck
  means: >-
    A pack of thirty-two cards, from the Sevens up to the Aces, as used in later piquet. Holme's own
    Picket keeps the Sixes too, and has thirty-six.
  found:
    journal-bouillotte: ['"_Picket_" deck']
deuce:
  term: deuce
  means: The Two of any suit, or the two on a die.
  found:
    holme: [duce, duces, deuces]
trey:
  term: trey
  means: The Three of any suit, or the three on a die.
  found:
    holme: [Trey, treys]
discard:
  term: discard
  sense: to exchange
  means: >-
    To put unwanted cards from your hand face down. At Picket you then draw as many from the undealt
    cards, the [[stock]].
  found:
    holme-picket: [discards]
discard-in-play:
  term: discard
  sense: in play
  means: >-
    When you have no card of the suit led, to play one that is not a [[trump]] either. It cannot win
    the trick.
  found:
    journal-whist: [discarding]
double:
  term: double
  means: >-
    When all the other players have passed, to put off a contest until the next deal, where twice as
    much is at stake. Cotton describes this at Gleek. That it means the same at Post and Paire is
    our conjecture.
  source: cotton 93
  found:
    holme-post-and-paire: [double]
drop-out:
  term: drop out
  means: >-
    To give up your hand, and with it any claim to what has been staked. Poker players say to fold.
  found:
    journal-bouillotte: [drop out, dropped out]
eldest-hand:
  term: eldest hand
  means: >-
    The player next after the dealer, whom we seat on the dealer's left. This player is first to be
    dealt cards, to bet and to play. Of any two players, the elder is the one whose turn comes
    sooner.
  found:
    holme: [eldest hand]
fifteen:
  term: fifteen
  means: At Cribbidge and Noddy, a group of cards whose values add up to fifteen. It scores 2.
  found:
    holme-cribbidge holme-noddy: [15, fifteene]
twenty-five:
  term: twenty-five
  means: At Noddy, a group of cards whose values add up to twenty-five. It scores 2.
  found:
    holme-noddy: [twenty fiue, 25]
flat-back:
  term: Flat back
  means: At Noddy, the King of spades. It scores 6.
  found:
    holme-noddy: [Flat back]
flush:
  term: flush
  means: Cards that are all of one suit. At Cribbidge three are enough to score.
  found:
    holme-cribbidge: [Flush, flushes]
follow-suit:
  term: follow suit
  means: To play a card of the same suit as the first card of the [[trick]].
  found:
    journal-whist: [follow suit]
fore-game:
  term: fore-game
  means: >-
    At Cribbidge, the earlier part of a deal, in which the players score their hands. The dealer's
    [[crib]] is scored later, in the same way.
  found:
    holme-cribbidge: [fore-game]
game-hand:
  term: game
  sense: a hand
  means: The cards that a player holds. So “a good game” is a good hand.
  found:
    holme-put: [good _game_]
    holme-cribbidge: [their _game_]
game-stake:
  term: game
  sense: at Bone-Ace
  means: At Bone-Ace, the stake that is won by the hand nearest to thirty-one.
  found:
    holme-bone-ace: [bone the _game_, gaine the _Game_]
gleek:
  term: gleek
  means: >-
    Three Aces, three Kings, three Queens or three Jacks in one hand. Our copy of Holme has the word
    only as the name of the game.
  source: cotton 94
  found:
    holme-gleek: [Gleek]
high-game:
  term: High Game
  means: >-
    A swindle worked at Put, with a pack that has been secretly arranged. Cotton describes it as a
    cheat, and not as a way of playing.
  source: cotton 135-137
  found:
    holme-put: [High Game]
honours:
  term: honours
  means: >-
    The four highest [[trumps|trump]]: the Ace, King, Queen and Jack. In several games they score
    just for being held.
  found:
    holme journal: [honors, honours]
  except: [Ruffe and Honors]
in-hand:
  term: in hand
  means: Held by a player, rather than turned up or already played.
  found:
    holme-gleek holme-penneech holme-cribbidge: [in hand, in the hand]
in-play:
  term: in play
  means: >-
    At Gleek, during the playing of the tricks, rather than [[in hand|in-hand]]. Cotton explains
    that the Ace of trumps is 18 in play because it adds, to its 15 in hand, 3 for the trick that it
    must win.
  source: cotton 90-92
  found:
    holme-gleek: [in play]
knave:
  term: Knave
  means: The old name for the Jack, the lowest of the three [[face cards|coat-card]].
  found:
    holme: [Knave, Knaves]
    journal: [knave, jack, Jacks]
knave-noddy:
  term: Knave Noddy
  means: >-
    At Cribbidge, the Jack of the same suit as the turned card, which scores 1. A Jack that is
    itself turned up scores 2.
  found:
    holme-cribbidge: [Knave Noddy]
lead:
  term: lead
  means: To play the first card of a [[trick]]. Its suit is called the suit led.
  found:
    journal-whist: [lead, leads, led]
loo:
  term: loo
  means: >-
    At Lanterloo, to be loo'd is to win no trick, and so to pay a forfeit. A hand of five cards of
    one suit makes everyone else pay that forfeit, and such a hand is itself called a loo.
  found:
    holme-lanterloo: [LooUd, LooUs]
mournival:
  term: mournival
  means: At Gleek, all four Aces, Kings, Queens or Jacks in one hand.
  found:
    holme-gleek: [Mournivall]
pair:
  term: pair
  means: Two cards of the same rank, such as two Nines.
  found:
    holme-cribbidge holme-noddy: [paire, paires, paries]
paire:
  term: Paire
  sense: the stake
  means: At Post and Paire, the second stake, which is won by the best [[pair]].
  found:
    holme-post-and-paire: [Paire]
  except: [Post and Paire is]
pair-royal:
  term: pair royal
  means: Three cards of the same rank. Today it is called three of a kind.
  found:
    holme: [paire Royall, paire Riall, pair-royalls]
pair-taunt:
  term: pair-taunt
  means: >-
    Four cards of the same rank, also called a double pair royal. Today it is called four of a kind.
  found:
    holme: [purtaunte, pare Taunt, double paire Royall]
partner:
  term: partner
  means: One of two players who play as a team. They sit opposite each other and share one score.
  found:
    holme-ruffe-and-honors journal-whist: [partners, partnership, yourpartner]
pass:
  term: pass
  sense: at cards
  means: To let your turn go by without bidding or betting.
  found:
    holme-post-and-paire: [passe]
penneech:
  term: Penneech
  means: The Seven of diamonds. In the game named after it, it is the highest diamond.
  found:
    holme-penneech: [is _penneech_]
picks:
  term: picks
  means: >-
    Holme's other name for the suit of diamonds. He does not mean spades, as the French *piques*
    might suggest.
  found:
    holme-cards: [picks]
post:
  term: Post
  means: At Post and Paire, the first stake. The best hand for it adds up to twenty-one.
  found:
    holme-post-and-paire: [Post]
  except: [Post and Paire is]
pot:
  term: pot
  means: The heap of counters that the players have staked in a deal, which the winner takes.
  found:
    journal-bouillotte: [pot]
put:
  term: put
  means: At Put, to challenge your opponent to let the present deal decide the whole game.
  found:
    holme-put: [a _put_, puts]
put-card:
  term: put card
  means: >-
    A card valued by the ranking used at Put. The Three is best, then the Two, the Ace, the King and
    so on down to the Four.
  found:
    holme-lanterloo: [put card]
quaternary:
  term: quaternary
  means: >-
    At Picket, four Aces, Kings, Queens, Jacks or Tens in one hand. It scores 14, and so Cotton
    calls it a *quatorze*, the French for fourteen.
  source: cotton 84
  found:
    holme-picket: [Quaternary]
ternary:
  term: ternary
  means: At Picket, three Aces, Kings, Queens, Jacks or Tens in one hand. It scores 3.
  source: cotton 84
  found:
    holme-picket: [Ternary]
raise:
  term: raise
  means: >-
    To match the highest bet so far and add to it. The others must then match the new amount or drop
    out.
  found:
    journal-bouillotte: [raise]
retourne:
  term: retourné
  means: >-
    At Bouillotte, the card that is turned face up after the deal. Any player may use it to make
    three or four of a kind, a [[brélan|brelan]].
  found:
    journal-bouillotte: [retourné]
turn-up:
  term: turn-up
  means: >-
    A card that is turned face up after the deal. In some games its suit becomes [[trumps|trump]],
    and in others every player counts it as part of the hand.
  found:
    holme-gleek holme-cribbidge holme-ruffe-and-honors holme-noddy holme-penneech:
      [turned vp, turne vp, turn-vp, turns vp]
    journal: [turn up, turned up]
turned-up:
  term: turned up
  sense: at Bone-Ace
  means: >-
    At Bone-Ace, dealt face up to a player, as the third card of each hand is. The card belongs to
    that player alone.
  found:
    holme-bone-ace: [turned vp]
revoke:
  term: revoke
  means: >-
    To play another suit when you hold a card of the suit led, and so break the rule that you must
    [[follow suit|follow-suit]].
  found:
    holme-lanterloo: [revoke]
ruff:
  term: ruff
  sense: the best suit
  means: >-
    At Picket and Gleek, a player's best suit, found by adding up the values of the cards held in
    each suit. The player with the highest total wins the ruff.
  found:
    holme-picket holme-gleek: [ruffe]
ruffe:
  term: Ruffe
  sense: the game
  means: >-
    A game of [[tricks|trick]] in which the holder of the Ace of trumps “ruffs”, by exchanging four
    cards for undealt ones. The word does not mean to play a trump, as it does in bridge.
  source: cotton 115
  found:
    holme-ruffe-and-honors holme-whisk holme-post-and-paire: [Ruffe]
seat:
  term: Seat
  means: >-
    At Post and Paire, the third stake. Neither our copy of Holme nor Cotton says how it is won. We
    give it to the best of the cards dealt third.
  found:
    holme-post-and-paire: [seat]
see:
  term: see
  means: To accept a bet by matching it, or to accept a challenge. Today's word is to [[call]].
  found:
    holme-put: [se]
    journal-bouillotte: [seeing]
sequence:
  term: sequence
  means: Cards whose ranks follow one another, such as Seven, Eight, Nine. Today it is called a run.
  found:
    holme-picket holme-cribbidge journal-bouillotte: [sequence, sequences]
set:
  term: set
  means: One whole game, played until someone reaches the winning score.
  found:
    holme-cribbidge: [set]
side-payment:
  term: side payment
  means: >-
    At Bouillotte, what each opponent pays directly to a player who has three or four of a kind, a
    [[brélan|brelan]]. It is separate from the pot.
  found:
    journal-bouillotte: [side payment]
spots:
  term: spots
  means: The suit signs printed on a card, which give its number. They are also called pips.
  found:
    holme-picket journal-bouillotte: [spots]
stock:
  term: stock
  means: The cards that are left over after the deal, kept in a face-down pile.
  found:
    holme: [stock]
suit:
  term: suit
  means: >-
    One of the four families of cards: spades, hearts, diamonds or clubs.
  found:
    holme journal: [suit, shute]
tib:
  term: Tib
  means: >-
    At Gleek, the Ace of trumps. It adds 15 to its holder's count, and is sure to win a trick as
    well.
  found:
    holme-gleek: [Tib, Tibb]
tom:
  term: Tom
  means: >-
    At Gleek, the Jack of trumps. It adds 9 to its holder's count, though in a trick it ranks below
    the Queen.
  found:
    holme-gleek: [Tom]
tiddy:
  term: Tiddy
  means: At Gleek, the Four of trumps. The opponents pay a player who holds it or turns it up.
  source: cotton 90
  found:
    holme-gleek: [Tiddy]
towser:
  term: Towser
  means: At Gleek, the Five of trumps. The opponents pay a player who holds it or turns it up.
  source: cotton 91
  found:
    holme-gleek: [Towser]
tumbler:
  term: Tumbler
  means: At Gleek, the Six of trumps. The opponents pay a player who holds it or turns it up.
  source: cotton 91
  found:
    holme-gleek: [Tumbler]
trick:
  term: trick
  means: >-
    One round of play, in which each player in turn lays one card face up. Whoever played the best
    card wins the trick, and usually starts the next.
  found:
    holme-picket holme-put holme-penneech journal-whist: [trick, tricks]
trick-point:
  term: trick
  sense: a point
  means: >-
    At Ruffe and Whisk, one point towards winning the game, whether it is earned by winning tricks
    or by holding high trumps, the [[honours]].
  found:
    holme-ruffe-and-honors: [tricks]
trump:
  term: trump
  means: >-
    A card of the suit that has been chosen to beat all the other suits. Even the lowest trump beats
    the highest card of another suit. To trump is to play one when another suit was led.
  found:
    holme journal: [trump, trumps, trumping, Trumops, turmp]
trump-game:
  term: Trump
  sense: the game
  means: The name that ordinary people gave, Holme says, both to Ruffe and Honors and to Whisk.
  found:
    holme-ruffe-and-honors: [Termed _Trump_]
vie:
  term: vie
  means: To bet that your hand is the best. To revie is to raise that bet.
  found:
    holme-post-and-paire: [vye]
bilked:
  term: bilked
  means: At Cribbidge, left with no points at all in a hand or in the [[crib]].
  source: cotton 110
lurch-at-cards:
  term: lurch
  sense: at Cribbidge
  means: >-
    At Cribbidge, to win before the other player has reached forty-five points. The loser then pays
    double.
  source: cotton 110
