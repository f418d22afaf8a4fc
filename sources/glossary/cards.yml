ante:
  term: ante
  means: A stake that every player lays before the deal; also, to lay it.
  found:
    journal-bouillotte: [ante]
bid:
  term: bid
  means: At Gleek, to offer a price for the [[stock]].
  found:
    holme-gleek: [bids]
blank:
  term: blank
  means: At Picket, a hand dealt without any [[coat card|coat-card]].
  found:
    holme-picket: [Blank]
sweep-the-board:
  term: sweep the board
  means: To take everything that has been staked.
  found:
    holme-lanterloo: [sweeps the Board]
bone:
  term: bone
  means: At Bone-Ace, the stake won by the highest card dealt face up.
  found:
    holme-bone-ace: [Bone]
  except: [5. Bone-Ace, thirty Bone-Ace]
bone-ace:
  term: Bone-Ace
  means: The best card at the game named after it. Holme makes it the Ace of hearts; Cotton, of diamonds.
  source: cotton 130
  found:
    holme-bone-ace: [is _Bone-Ace_]
bottom-card:
  term: bottom card
  means: The last card of the pack, turned up to make [[trumps|trump]].
  found:
    holme-ruffe-and-honors: [Bottome]
brelan:
  term: brélan
  means: >-
    At Bouillotte, three cards of one rank, all in hand or two with the [[retourné|retourne]];
    best of all, three in hand with the retourné for a fourth.
  found:
    journal-bouillotte: [brélan, brélans]
call:
  term: call
  means: To match the standing bet. The same as to [[see]].
  found:
    journal-bouillotte: [call]
can-ye:
  term: Can ye
  means: >-
    At Ruffe and Honors, the call of a player whose side stands at eight. Holding two
    [[honours]], he asks whether his partner has a third, which wins the game.
  source: cotton 116
  found:
    holme-ruffe-and-honors: [Can ye, calling, call]
own-cards:
  term: own cards
  means: >-
    As many cards won in tricks as one was dealt: the break-even point. At Gleek, Cotton also
    uses the words for the par of twenty-two.
  source: cotton 94
  found:
    holme-picket holme-gleek-10: [owne cards]
    holme-penneech: [owne seavern]
cast-trick:
  term: cast
  sense: a trick
  means: One round of cards played; a [[trick]].
  found:
    holme-picket-8: [casts]
    holme-ruffe-and-honors: [tell a _cast_]
cast-out:
  term: cast out
  means: To discard from the hand, or to take out of the pack.
  found:
    holme-cribbidge holme-ruffe-and-honors: [cast out, casts out]
coat-card:
  term: coat card
  means: A King, Queen or Knave, so called from the figure's coat. Now a court card or face card.
  found:
    holme-penneech: [coate card]
    journal-bouillotte: [_face_ 10]
countenance:
  term: Countenance
  means: At Noddy, the Queen of hearts.
  found:
    holme-noddy: [Counteance]
crib:
  term: crib
  means: At Cribbidge, the four cards that the players lay out, which the dealer scores as a second hand.
  found:
    holme-cribbidge: [cribb]
head:
  term: head
  means: >-
    At Bone-Ace, a third stake, won by making exactly thirty-one. That the “crowne” is the same
    stake is our conjecture.
  found:
    holme-bone-ace: [head, crowne]
cut:
  term: cut
  means: To lift off part of the pack, either to bury the top cards or to show one by way of a lot.
  found:
    journal-whist: [cut]
deal:
  term: deal
  means: To give out the cards; also the turn to do so, and all the play from one shuffle to the next.
  found:
    holme: [Deale, deales, dealing]
    journal: [deal, deals, dealing]
  except: [great deale, Plain-dealing]
dealer:
  term: dealer
  means: The player who gives out the cards, and who speaks and plays last.
  found:
    holme journal: [dealer, dealers]
pack:
  term: pack
  means: The whole set of cards, fifty-two unless some are taken out. Also called a deck.
  found:
    holme-cards journal: [deck, pack]
picket-deck:
  term: Picket deck
  means: A pack of thirty-two, Seven to Ace, as in later piquet. Holme's Picket has thirty-six.
  found:
    journal-bouillotte: ['"_Picket_" deck']
deuce:
  term: deuce
  means: The Two of a suit, or the two on a die.
  found:
    holme: [duce, duces, deuces]
trey:
  term: trey
  means: The Three of a suit, or the three on a die.
  found:
    holme: [Trey, treys]
discard:
  term: discard
  sense: to exchange
  means: To lay cards out of the hand, and take as many from the [[stock]].
  found:
    holme-picket: [discards]
discard-in-play:
  term: discard
  sense: in play
  means: Having none of the suit led, to play a card that is not a trump, and so cannot win.
  found:
    journal-whist: [discarding]
double:
  term: double
  means: >-
    When all the others have passed, to leave a stake unplayed and add it to the next deal's.
    Cotton says so of the ruff at Gleek; for Post and Paire it is our conjecture.
  source: cotton 93
  found:
    holme-post-and-paire: [double]
drop-out:
  term: drop out
  means: To give up one's hand, and whatever one has staked on it. To fold.
  found:
    journal-bouillotte: [drop out, dropped out]
eldest-hand:
  term: eldest hand
  means: The player next after the dealer, who is first to get cards, to speak and to play.
  found:
    holme: [eldest hand]
fifteen:
  term: fifteen
  means: At Cribbidge and Noddy, cards whose values add up to fifteen.
  found:
    holme-cribbidge holme-noddy: [15, fifteene]
twenty-five:
  term: twenty-five
  means: At Noddy, cards whose values add up to twenty-five.
  found:
    holme-noddy: [twenty fiue, 25]
flat-back:
  term: Flat back
  means: At Noddy, the King of spades.
  found:
    holme-noddy: [Flat back]
flush:
  term: flush
  means: Cards all of one suit; at Cribbidge, three or more.
  found:
    holme-cribbidge: [Flush, flushes]
follow-suit:
  term: follow suit
  means: To play a card of the suit that was led.
  found:
    journal-whist: [follow suit]
fore-game:
  term: fore-game
  means: At Cribbidge, the scoring of the hands, which comes before that of the [[crib]].
  found:
    holme-cribbidge: [fore-game]
game-hand:
  term: game
  sense: a hand
  means: The cards that a player holds. “A good game” is a good hand.
  found:
    holme-put: [good _game_]
    holme-cribbidge: [their _game_]
game-stake:
  term: game
  sense: at Bone-Ace
  means: The stake won by coming nearest to thirty-one.
  found:
    holme-bone-ace: [bone the _game_, gaine the _Game_]
gleek:
  term: gleek
  means: Three Aces, Kings, Queens or Knaves in one hand. Our copy of Holme has it only as the game's name.
  source: cotton 94
  found:
    holme-gleek: [Gleek]
high-game:
  term: High Game
  means: In Cotton, not a form of Put but a swindle at it, worked with a stacked pack.
  source: cotton 135-137
  found:
    holme-put: [High Game]
honours:
  term: honours
  means: The Ace, King, Queen and Knave of trumps, which score for being held.
  found:
    holme journal: [honors, honours]
  except: [Ruffe and Honors]
in-hand:
  term: in hand
  means: Held by a player, as against turned up or played.
  found:
    holme-gleek holme-penneech holme-cribbidge: [in hand, in the hand]
in-play:
  term: in play
  means: >-
    At Gleek, in the playing of the tricks, as against [[in hand|in-hand]]. We take Tib's 18 in
    play to be its 15 in hand, with 3 for the trick that it must win.
  found:
    holme-gleek: [in play]
knave:
  term: Knave
  means: The lowest [[coat card|coat-card]], now called the Jack.
  found:
    holme: [Knave, Knaves]
    journal: [knave, jack, Jacks]
knave-noddy:
  term: Knave Noddy
  means: At Cribbidge, the Knave of the same suit as the turned card, or a Knave that is itself turned.
  found:
    holme-cribbidge: [Knave Noddy]
lead:
  term: lead
  means: To play the first card of a [[trick]].
  found:
    journal-whist: [lead, leads, led]
loo:
  term: loo
  means: >-
    At Lanterloo, to be loo'd is to take no trick and pay a forfeit. Five cards of a suit loo
    everyone else, and such a hand is itself called a loo.
  found:
    holme-lanterloo: [LooUd, LooUs]
mournival:
  term: mournival
  means: At Gleek, all four Aces, Kings, Queens or Knaves in one hand.
  found:
    holme-gleek: [Mournivall]
pair:
  term: pair
  means: Two cards of one rank.
  found:
    holme-cribbidge holme-noddy: [paire, paires, paries]
paire:
  term: Paire
  sense: the stake
  means: At Post and Paire, the stake won by the best [[pair]].
  found:
    holme-post-and-paire: [Paire]
  except: [Post and Paire is]
pair-royal:
  term: pair royal
  means: Three cards of one rank.
  found:
    holme: [paire Royall, paire Riall, pair-royalls]
pair-taunt:
  term: pair-taunt
  means: Four cards of one rank; a double pair royal.
  found:
    holme: [purtaunte, pare Taunt, double paire Royall]
partner:
  term: partner
  means: One of two players who sit opposite each other and score together.
  found:
    holme-ruffe-and-honors journal-whist: [partners, partnership, yourpartner]
pass:
  term: pass
  sense: at cards
  means: To let one's turn to bid or bet go by.
  found:
    holme-post-and-paire: [passe]
penneech:
  term: Penneech
  means: The Seven of diamonds, which is the highest diamond at the game named after it.
  found:
    holme-penneech: [is _penneech_]
picks:
  term: picks
  means: The suit of diamonds. Holme does not mean spades, as the French *piques* might suggest.
  found:
    holme-cards: [picks]
post:
  term: Post
  means: At Post and Paire, the stake for which the best hand is twenty-one.
  found:
    holme-post-and-paire: [Post]
  except: [Post and Paire is]
pot:
  term: pot
  means: All the stakes of a deal, heaped together.
  found:
    journal-bouillotte: [pot]
put:
  term: put
  means: At Put, to challenge the other player to stake the whole game on the present hand.
  found:
    holme-put: [a _put_, puts]
put-card:
  term: put card
  means: A card ranked as at Put, where Trey, Deuce and Ace are highest.
  found:
    holme-lanterloo: [put card]
quaternary:
  term: quaternary
  means: At Picket, four cards of one rank, Tens or better.
  source: cotton 84
  found:
    holme-picket: [Quaternary]
ternary:
  term: ternary
  means: At Picket, three cards of one rank, Tens or better.
  source: cotton 84
  found:
    holme-picket: [Ternary]
raise:
  term: raise
  means: To match the standing bet and add to it.
  found:
    journal-bouillotte: [raise]
retourne:
  term: retourné
  means: >-
    At Bouillotte, the card turned face up after the deal. Any player may use it to make a
    [[brélan|brelan]].
  found:
    journal-bouillotte: [retourné]
turn-up:
  term: turn-up
  means: A card shown face up after the deal, to make trumps or to be shared by all the hands.
  found:
    holme-gleek holme-cribbidge holme-ruffe-and-honors holme-noddy holme-penneech:
      [turned vp, turne vp, turn-vp, turns vp]
    journal: [turn up, turned up]
turned-up:
  term: turned up
  sense: at Bone-Ace
  means: Dealt face up to a player, as the third card of each hand is. It belongs to that hand alone.
  found:
    holme-bone-ace: [turned vp]
revoke:
  term: revoke
  means: To fail to [[follow suit|follow-suit]] when one could.
  found:
    holme-lanterloo: [revoke]
ruff:
  term: ruff
  sense: the best suit
  means: At Picket and Gleek, the cards that a player holds of one suit, added up; the highest total wins.
  found:
    holme-picket holme-gleek: [ruffe]
ruffe:
  term: Ruffe
  sense: the game
  means: >-
    The trick game in which the holder of the Ace of trumps “ruffs”, that is, takes in the
    [[stock]]. It does not here mean to trump.
  source: cotton 115
  found:
    holme-ruffe-and-honors holme-whisk holme-post-and-paire: [Ruffe]
seat:
  term: Seat
  means: At Post and Paire, the third stake. Neither Holme nor Cotton says how it is won.
  found:
    holme-post-and-paire: [seat]
see:
  term: see
  means: To accept a bet or a challenge, by matching it.
  found:
    holme-put: [se]
    journal-bouillotte: [seeing]
sequence:
  term: sequence
  means: Cards of consecutive rank; a run.
  found:
    holme-picket holme-cribbidge journal-bouillotte: [sequence, sequences]
set:
  term: set
  means: One whole game, played to the winning score.
  found:
    holme-cribbidge: [set]
side-payment:
  term: side payment
  means: At Bouillotte, what each opponent pays to the holder of a [[brélan|brelan]], apart from the pot.
  found:
    journal-bouillotte: [side payment]
spots:
  term: spots
  means: The suit signs on a card, and so its number; pips.
  found:
    holme-picket journal-bouillotte: [spots]
stock:
  term: stock
  means: The cards left over after the deal.
  found:
    holme: [stock]
suit:
  term: suit
  means: "One of the four kinds of card: spades, hearts, diamonds or clubs."
  found:
    holme journal: [suit, shute]
tib:
  term: Tib
  means: At Gleek, the Ace of trumps. It counts 15 to its holder, and is sure of a trick besides.
  found:
    holme-gleek: [Tib, Tibb]
tom:
  term: Tom
  means: At Gleek, the Knave of trumps. It counts 9 to its holder, though it ranks below the Queen.
  found:
    holme-gleek: [Tom]
tiddy:
  term: Tiddy
  means: At Gleek, the Four of trumps.
  source: cotton 90
  found:
    holme-gleek: [Tiddy]
towser:
  term: Towser
  means: At Gleek, the Five of trumps.
  source: cotton 91
  found:
    holme-gleek: [Towser]
tumbler:
  term: Tumbler
  means: At Gleek, the Six of trumps.
  source: cotton 91
  found:
    holme-gleek: [Tumbler]
trick:
  term: trick
  means: One card from each player, won by whoever played the best.
  found:
    holme-picket holme-put holme-penneech journal-whist: [trick, tricks]
trick-point:
  term: trick
  sense: a point
  means: At Ruffe and Whisk, a point towards the game, whether made by tricks or by [[honours]].
  found:
    holme-ruffe-and-honors: [tricks]
trump:
  term: trump
  means: A card of the suit that, for the time, beats all the others; also, to play one.
  found:
    holme journal: [trump, trumps, trumping, Trumops, turmp]
trump-game:
  term: Trump
  sense: the game
  means: The common people's name for Ruffe and Honors, and for Whisk.
  found:
    holme-ruffe-and-honors: [Termed _Trump_]
vie:
  term: vie
  means: To bet that one's hand is the best. To revie is to raise that bet.
  games: [gleek]
  found:
    holme-post-and-paire: [vye]
bilked:
  term: bilked
  means: At Cribbidge, left with nothing to count in the hand or the [[crib]].
  source: cotton 110
  games: [cribbidge]
lurch-at-cards:
  term: lurch
  sense: at Cribbidge
  means: To win before the other player has forty-five, which doubles the stake.
  source: cotton 110
  games: [cribbidge]
