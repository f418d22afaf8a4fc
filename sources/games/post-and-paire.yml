title: Post and Paire
family: cards
sections: [holme-post-and-paire]
summary: Three cards and three stakes, and a bet on the best pair.
caution: >-
  This game is largely reconstruction. Neither our copy of Holme nor Cotton says how the Seat is
  won, how trumps are made, or who takes what is vied.
introduction: >-
  Holme copies the middle of Cotton's chapter almost word for word. From them we have the order
  of staking and dealing, the best hand at Post, and the power of a pair royal. Cotton (p. 150)
  adds that it is a West Country game, won by daring. The rest is our attempt at a game that fits their
  words; others would fit as well.
how_to_play:
  equipment: Two to six players, a full pack, and counters.
  set_up: >-
    Each lays a counter to the [[Post]] and one to the [[Paire]]. Deal two cards each. Each lays a
    counter to the [[Seat]]; deal a third card face up, and turn one more for trumps.
  steps:
    - "**[[Vie]]** 1, or pass, from the dealer's left. Once anyone vies, each must [[see]], raise by 1 (up to 4), or drop out and lose all claim. If only one is left, that player takes everything."
    - "**If all pass** to the dealer, the dealer may vie, play it out, or [[double]]: throw in the cards and leave the stakes for the next deal."
    - "**Show.** The best [[pair royal|pair-royal]] takes everything. Otherwise each stake is won separately, and ties go to the player nearest the dealer's left."
    - "**Post** goes to the highest total not over 21 (Ace 1, coat cards 10), or the lowest if all are over."
    - "**Paire**, with all that was vied, goes to the highest [[pair]], or if there is none to the winner of the Post."
    - "**Seat** goes to the best face-up card: the highest trump, or else the highest card. When each has dealt, the richest wins."
  scoring:
    - {what: "The last player left in, or the best pair royal", worth: Everything}
    - what: The Post
      worth: The highest total not over 21
      under: {post-count.nearest: "The total nearest 21, over or under"}
    - {what: "The Paire, and all that was vied", worth: "The best pair; failing any, the winner of the Post"}
    - what: "The best of several pairs, or pairs royal"
      worth: The highest in rank
      under: {equal-sorts.eldest: The one nearest the dealer's left}
    - what: The Seat
      worth: "The best third card, trumps first"
      under: {seat.best-card: "The best card in any hand, trumps first", seat.no-trump: "The highest third card, the Ace of diamonds first"}
  example: >-
    Clubs are trumps, and each third card is given last. Anne has K♠ 10♥ A♦, Ben 9♠ 9♦ 5♣ and
    Cicely 7♥ 6♦ A♠. Anne's 21 takes the Post. Ben's Nines take the Paire, and his Five of
    trumps the Seat.
  differs: It is not brag or poker. Runs and flushes are nothing, and one hand is judged in three different ways.
lesson: [stakes, third-card, vie, post, paire, seat, pair-royal]
rows:
  - rules:
      players:
        says: We seat from two to six, with all 52 cards.
        authority: [conjecture, wikipedia]
        shown_by: deal
      first-dealer:
        says: We have the players [[cut]], and the lowest card deal first.
        authority: [conjecture]
  - passages: [holme-post-and-paire-1]
    rules:
      stakes:
        says: Each stakes at [[Post]] and at [[Paire]] before the deal, and at the [[Seat]] after two cards. We make each stake one counter, and compulsory.
        authority: [holme-post-and-paire-1, conjecture]
      deal:
        says: Two cards are dealt to each player.
        authority: [holme-post-and-paire-1]
      third-card:
        says: When the Seat is staked, each gets a third card. We deal it face up.
        authority: [holme-post-and-paire-1, wikipedia, conjecture]
  - passages: [holme-post-and-paire-2]
    rules:
      vie:
        says: >-
          The [[eldest hand|eldest-hand]] may pass, and come in again if another [[vies|vie]]. We
          allow the same to everyone. Facing a vie, a player must see it, raise it or drop out.
        authority: [holme-post-and-paire-2, cotton 150-151, conjecture]
      play-out:
        says: If nobody else vies, the dealer may play it out. We take that to mean that all show their cards.
        authority: [holme-post-and-paire-2, conjecture]
      double:
        says: >-
          If nobody else vies, the dealer may [[double]] it. We take that, as at Gleek, to leave the stakes for the
          next deal to add to; and we forbid it twice running, or in the last deal.
        authority: [holme-post-and-paire-2, cotton 93, conjecture]
  - rules:
      bet-limit:
        says: Cotton (p. 151) lets a player vie any amount. We make each vie or raise one counter, and stop at four.
        authority: [conjecture, cotton 151]
        arranged:
          players: 4
          moves: [vie, raise, raise, raise]
          tried: raise
      last-in:
        says: A bold vie may drive the others out. We give every stake to the last player left in.
        authority: [cotton 151, conjecture]
      showdown:
        says: Those who stay in show their cards, and the elder hand wins any tie. Cotton (p. 151) also lets them agree to divide the stakes, which we do not offer.
        authority: [cotton 151]
  - passages: [holme-post-and-paire-3]
    rules:
      trumps:
        says: There are trumps. We make them by turning up the next card.
        authority: [holme-post-and-paire-3, conjecture]
      seat:
        says: The Ace of trumps is the best card. We apply this to the Seat, which goes to the best third card, any trump beating any other suit.
        authority: [holme-post-and-paire-3, conjecture]
    cruxes:
      seat:
        question: How is the Seat won?
        rules: [seat, third-card, trumps]
        evidence: >-
          Holme and Cotton (p. 150) rank single cards from the Ace of trumps down, but turn no
          trump and do not say what the ranking is for. The Seat is the only stake left for it,
          and is laid just before the third card. A modern account is reported to use a face-up
          card and no trumps, with the Ace of diamonds best. We keep the trumps.
        readings:
          third-card:
            label: By the third card
            says: The best third card, dealt face up, with trumps.
            authority: [holme-post-and-paire-3, conjecture]
          best-card:
            label: By any card
            says: The best of all three cards, with trumps. None is dealt face up.
            authority: [holme-post-and-paire-3, conjecture]
          no-trump:
            label: Without trumps
            says: The best third card, face up. The Ace of diamonds is highest, and the rest go by rank.
            authority: [wikipedia]
  - passages: [holme-post-and-paire-4]
    rules:
      post:
        says: >-
          The best hand at Post is 21, two Tens and an Ace, so the Ace counts 1. We count coat cards
          as 10, and give the stake to the highest total not over 21, or the lowest if all are over.
        authority: [holme-post-and-paire-4, conjecture]
      pair-royal:
        says: A [[pair royal|pair-royal]] wins Post, Paire and Seat. We add the vie, and prefer the higher of two.
        authority: [holme-post-and-paire-4, conjecture]
        arranged:
          players: 3
          deck: KS AS 2S TH AH 2D AC 9D 2H 4C
          moves: [vie, see, see]
    cruxes:
      post-count:
        question: Can a hand over 21 win the Post?
        rules: [post]
        evidence: >-
          Only the perfect hand is given, by Holme and by Cotton (p. 150). We treat 21 as a limit,
          like 31 in the play at Cribbidge.
        readings:
          not-over:
            label: Only if all are over
            says: Any total up to 21 beats any total above it.
            authority: [conjecture]
          nearest:
            label: Yes, if nearest
            says: The total nearest to 21 wins, above or below.
            authority: [conjecture]
  - rules:
      paire:
        says: The best [[pair]] wins. We give it the Paire and all that was vied, and rank Aces highest.
        authority: [cotton 151, conjecture]
      no-pair:
        says: Cotton (p. 151) names the best pair or the best Post as the winner. So with no pair shown, we give the Paire and the vie to the winner of the Post.
        authority: [cotton 151, conjecture]
    cruxes:
      equal-sorts:
        question: Between two pairs, does rank decide?
        rules: [paire, pair-royal]
        evidence: >-
          Cotton (p. 151) says that the best pair wins, but also that the eldest wins when several
          hands are of one sort, such as a pair or a pair royal. Two pair royals can never be equal
          in rank, which suggests that rank was ignored. But then no pair could be the best, so we
          keep it.
        readings:
          rank:
            label: "Yes"
            says: The higher pair or pair royal wins, and the elder only if they are equal.
            authority: [cotton 151]
          eldest:
            label: No, the elder wins
            says: Of two pairs, or two pair royals, the elder hand wins.
            authority: [cotton 151]
  - rules:
      end:
        says: We pass the deal to the left. After an agreed number of deals, one each by default, whoever has gained most wins.
        authority: [conjecture]
