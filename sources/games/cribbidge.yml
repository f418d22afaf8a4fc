title: Cribbidge
family: cards
sections: [holme-cribbidge]
summary: "Five-card cribbage: fifteens, pairs and runs, pegged to sixty-one."
introduction: >-
  Holme gives the deal and the whole scale of points, closely following Cotton. Cotton adds a
  worked deal (pp. 108–110), which settles the order of scoring and most of the play, so the
  reconstruction is fairly sure. Neither names a board: Cotton (p. 108) keeps the score with
  counters or by any other means, and our pegs are only a convenience.
how_to_play:
  equipment: Two players, a full pack, and a cribbage board or counters. Aces count 1 and [[coat cards|coat-card]] 10.
  set_up: >-
    Deal five each. Each lays out two, face down, for the dealer's [[crib]]. Turn up a card; if
    it is a Knave the dealer scores 2. In the first deal the other player scores 3.
  steps:
    - "**Count your hand** with the turned card, the non-dealer first, without showing it. Each [[fifteen]] of two or three cards is 2; a [[pair]] 2, three alike 6, four 12; a [[sequence]] of three 2, a longer one 1 a card; three or more of a suit 1 a card; the Knave of the turned suit 1."
    - "**Play** a card in turn, the non-dealer first, calling the total and never passing 31. If you cannot play, the other goes on."
    - "**Score as you play**: 2 for making the total 15, and as in hand for a pair, sequence or [[flush]] that your card makes with those just before it."
    - "**The last card** scores 1, or 2 if it makes 31. Any cards left stay unplayed."
    - "**The dealer counts the crib** with the turned card, and the deal passes. The first to 61 wins at once."
  scoring:
    - what: "Fifteen, in hand or crib"
      worth: "2, of two or three cards"
      under: {fifteen-size.any: "2, of any number of cards"}
    - {what: "Two, three, four alike", worth: "2, 6, 12"}
    - {what: "A sequence of three, four, five", worth: "2, 4, 5", under: {run-of-three.three: "3, 4, 5"}}
    - what: A flush of three or more
      worth: 1 a card
      under: {flush.whole-hand: "1 a card; in hand or crib, only if all the cards held are of the suit"}
    - {what: "The Knave of the turned suit, held", worth: "1"}
    - {what: A Knave turned, worth: 2 to the dealer}
    - what: Not dealing
      worth: "3, in the first deal only"
      under: {three-for-last.every-deal: "3, in every deal", three-for-last.none: Nothing}
    - {what: Making 15 or 31 in play, worth: "2"}
    - {what: "The last card, short of 31", worth: "1"}
    - {what: Game, worth: "61; double if the loser is short of 45"}
  example: >-
    Anne holds 9♣ 6♥ 6♠ and 6♦ is turned. The Nine makes fifteen with each Six, for 6, and the
    three Sixes are 6 more: she sets up 12.
  differs: >-
    Modern cribbage deals six cards and plays to 121. Here hands count before the play, a run
    of three is only 2, a flush needs only three cards and counts in play too, and there is no
    second round after 31.
lesson: [lay-out, fifteen, hand, play, play-total, play-pair, last-card, crib]
rows:
  - passages: [holme-cribbidge-1]
    rules:
      pack:
        says: All 52 cards are used. Coat cards count ten. We take the Ace as one, and as low in a sequence.
        authority: [holme-cribbidge-1, cotton 107, conjecture]
        shown_by: deal
      end:
        says: The game is 61. The deal alternates, and we end the game the moment that either player reaches it.
        authority: [holme-cribbidge-1, cotton 110, conjecture]
  - rules:
      first-dealer:
        says: The players [[cut]]. The least card is best, for it has the first deal and so the first crib.
        authority: [cotton 106]
  - passages: [holme-cribbidge-2]
    rules:
      deal:
        says: Two play. Deal five cards each, one at a time.
        authority: [holme-cribbidge-2]
      lay-out:
        says: Each lays out two cards, unseen by the other. The four make the dealer's [[crib]].
        authority: [holme-cribbidge-2, cotton 106-107]
      turn-up:
        says: A card of the [[stock]] is turned up, and counts as part of each hand and of the crib.
        authority: [holme-cribbidge-2, cotton 107]
  - rules:
      three-for-last:
        says: The player who does not deal scores 3, to make up for the crib. We allow it in the first deal only, before the card is turned.
        authority: [cotton 109, hoffmann, conjecture]
    cruxes:
      three-for-last:
        question: When does the non-dealer score three?
        rules: [three-for-last]
        evidence: >-
          Our copy is silent. Cotton (p. 109) gives the non-dealer three in the course of his
          worked deal, without saying whether it happens again. Later five-card cribbage is
          reported to give it once, and only the first crib needs making up for, since the deal
          then alternates.
        closest: none
        readings:
          first-deal:
            label: In the first deal
            says: The first non-dealer scores 3, once.
            authority: [cotton 109, hoffmann]
          every-deal:
            label: In every deal
            says: The non-dealer scores 3 in every deal.
            authority: [cotton 109]
          none:
            label: Never
            says: Nothing is given for not dealing.
            authority: [holme-cribbidge-2]
  - passages: [holme-cribbidge-3]
    comment: >-
      Cotton miscounts one of his own examples (pp. 108–109). For a Four, Five and Six, with a
      Six turned, he finds two sequences and two fifteens, and sets up eight. He overlooks the
      pair of Sixes: by his own scale the hand is ten, and so we score it.
    rules:
      fifteen:
        says: Each different set of two or three cards that adds up to [[fifteen]] scores 2.
        authority: [holme-cribbidge-3]
      pair:
        says: A [[pair]] scores 2, a [[pair royal|pair-royal]] 6, and a [[double pair royal|pair-taunt]] 12.
        authority: [holme-cribbidge-3]
      sequence:
        says: >-
          A [[sequence]] of three, in any suits, scores 2; of four, 4; of five, 5. Each different
          way of making it counts. We count only those of the greatest length.
        authority: [holme-cribbidge-3, cotton 108-109, conjecture]
    cruxes:
      fifteen-size:
        question: How many cards may make a fifteen?
        rules: [fifteen]
        evidence: >-
          Holme has “vpon two or three cards”. Cotton (p. 107) allows any fifteen, though none of
          his examples takes more than three. Holme may only be describing the usual case, but
          his rule can be played, so it stands. The running total in play is not affected.
        cotton: any
        readings:
          two-or-three:
            label: Two or three (Holme)
            says: A fifteen of four or five cards scores nothing.
            authority: [holme-cribbidge-3]
          any:
            label: Any number (Cotton)
            says: Any cards that add up to fifteen score 2.
            authority: [cotton 107]
      run-of-three:
        question: What is a sequence of three worth?
        rules: [sequence, play-sequence]
        evidence: >-
          Two looks like a misprint beside four for four and five for five, and the modern game
          gives three. But Holme and Cotton (p. 107) agree, and Cotton reckons it so in both
          hand and play (pp. 108–110).
        readings:
          two:
            label: Two
            says: A sequence of three scores 2.
            authority: [holme-cribbidge-3, cotton 107]
          three:
            label: Three (modern)
            says: A sequence of three scores 3.
            authority: [hoffmann]
  - passages: [holme-cribbidge-4]
    rules:
      flush:
        says: Three or more cards of a suit, a [[flush]], score 1 each. We let the turned card be one of them.
        authority: [holme-cribbidge-4, conjecture]
    cruxes:
      flush:
        question: Which cards may make a flush?
        rules: [flush]
        evidence: >-
          Holme and Cotton (p. 107) give three for three and four for four, with no condition.
          The later game is reported to require the whole hand to be of one suit. We add nothing
          to the text.
        readings:
          any-three:
            label: Any three
            says: Any three or more of a suit, the turned card among them or not.
            authority: [holme-cribbidge-4, cotton 107]
          whole-hand:
            label: The whole hand
            says: All of the hand or crib must be of one suit; the turned card may add 1. Flushes in play are unchanged.
            authority: [hoffmann, conjecture]
  - passages: [holme-cribbidge-5]
    rules:
      knave-noddy:
        says: The Knave of the turned card's suit, [[Knave Noddy|knave-noddy]], scores 1 in hand or crib.
        authority: [holme-cribbidge-5, cotton 107]
      knave-turned:
        says: If the turned card is itself a Knave, the dealer scores 2.
        authority: [holme-cribbidge-5, cotton 107]
  - passages: [holme-cribbidge-6]
    rules:
      hand:
        says: The hands are scored before the play. Each announces a total and keeps the cards hidden. We let the non-dealer score first.
        authority: [holme-cribbidge-6, cotton 108, conjecture]
      play:
        says: The non-dealer leads. Cards are laid in turn and added up, never past 31. We oblige a player who can lay a card to do so.
        authority: [holme-cribbidge-6, cotton 109, conjecture]
      go:
        says: A player whose cards are all too big cannot come in. We let the other play on. When neither can, the play is over, and no second count begins.
        authority: [cotton 109-110, conjecture]
      play-total:
        says: In the play, bringing the total to 15 scores 2.
        authority: [holme-cribbidge-6]
      play-pair:
        says: Matching the rank of the last card, or the last two or three, scores 2, 6 or 12.
        authority: [holme-cribbidge-6]
      play-sequence:
        says: If the last three or more cards make a sequence, in any order but with no other card between, it scores as in hand.
        authority: [holme-cribbidge-6, cotton 109]
      play-flush:
        says: A flush scores in play too. We take it to be the last three or more cards laid.
        authority: [holme-cribbidge-6, conjecture]
      thirty-one:
        says: Making exactly 31 scores 2, and ends the play.
        authority: [holme-cribbidge-6]
      last-card:
        says: If nobody makes 31, whoever comes nearest, by laying the last card, scores 1.
        authority: [holme-cribbidge-6]
  - rules:
      show:
        says: After the play, each may check the other's count. Here the hands are always shown.
        authority: [cotton 108]
  - passages: [holme-cribbidge-7]
    rules:
      crib:
        says: Last, the dealer counts the crib with the turned card, like a hand. To find nothing in it is to be [[bilked]].
        authority: [holme-cribbidge-7, cotton 110]
  - rules:
      lurch:
        says: A loser who has not reached 45 is [[lurched|lurch-at-cards]], and pays double whatever was played for.
        authority: [cotton 110]
