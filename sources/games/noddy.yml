title: Noddy
family: cards
sections: [holme-noddy]
summary: A cousin of cribbage, with three cards and no crib.
caution: >-
  The scores are Holme's, but the order of play is largely reconstruction. Cotton has no chapter
  on Noddy, so we borrow it from Cribbidge.
introduction: >-
  Holme lists what everything is worth, including three named cards, and says that the cards
  are then played to thirty-one. Our copy does not say who leads, when the hands are counted,
  or how four play. Wherever it is silent we follow his Cribbidge. It gives no separate rules
  for the “Cribbidge-Noddy” of the heading. The hands are as they are dealt, so the game is
  mostly luck.
how_to_play:
  equipment: Two players, or four as partners, a full pack, and a cribbage board or counters. Aces count 1 and [[coat cards|coat-card]] 10.
  set_up: Deal three each, and turn up a card. Its suit is trumps.
  steps:
    - "**Named cards** score to their holder, or to the dealer if turned: the King of spades 6, the Knave of hearts 5, the Queen of hearts 4, the Knave of trumps 2."
    - "**Count your hand** with the turned card, from the dealer's left, without showing it. A [[pair]] is 4, three alike 12, four 24; every [[fifteen]] and every [[twenty-five]] is 2."
    - "**Play** a card in turn, calling the total and never passing 31. Skip anyone who cannot play."
    - "**Score as you play**: 2 for making the total 15 or 25, and 4, 12 or 24 for matching the last one, two or three cards."
    - "**The last card** scores 1, or 2 if it makes 31. The deal then passes to the left. The first to 61 wins at once."
  scoring:
    - {what: "The King of spades, the Queen of hearts", worth: "6, 4"}
    - what: The Knave of hearts
      worth: "5, and his score as Knave of trumps if he is that too"
      under: {knave-hearts.higher: "5, even if hearts are trumps"}
    - {what: The Knave of trumps, worth: "2", under: {knave-trumps.one-held: "1 if held, 2 if turned"}}
    - {what: "Any of those, turned up", worth: Scores to the dealer, under: {turned-named.all: Scores in every hand}}
    - {what: "Two, three, four alike", worth: "4, 12, 24"}
    - {what: Each fifteen or twenty-five, worth: "2"}
    - what: A sequence or flush of three or more
      worth: Nothing
      under: {runs-flushes.cribbidge: "1 a card, but 2 for a sequence of three"}
    - {what: The last card, worth: "1, or 2 if it makes 31"}
    - {what: Game, worth: "61"}
  example: >-
    Anne holds K♠ Q♥ 5♦ and 5♣ is turned. The King and Queen are 10, the pair of Fives 4, four
    fifteens 8 and two twenty-fives 4: she sets up 26.
  differs: >-
    There is no crib and no discard. Pairs are worth twice what they are at cribbage,
    twenty-fives count, and runs and flushes do not.
lesson: [flat-back, fifteen, pair, hand, play, play-total, play-pair, last-card]
rows:
  - passages: [holme-noddy-1]
    rules:
      players:
        says: Two or four play. We use all 52 cards, count the Ace as one, and make four play as partners, who sit opposite and score together.
        authority: [holme-noddy-1, conjecture]
        shown_by: deal
      end:
        says: The game is 61. We pass the deal to the left, and end the game the moment that a side reaches it.
        authority: [holme-noddy-1, conjecture]
  - rules:
      first-dealer:
        says: We have the players [[cut]], and the least card deal first, as at Cribbidge.
        authority: [conjecture]
  - passages: [holme-noddy-2]
    rules:
      deal:
        says: Deal three cards each.
        authority: [holme-noddy-2]
      turn-up:
        says: One card is turned up, for all to count with. We take its suit to be “the trumps”.
        authority: [holme-noddy-2, conjecture]
      hand:
        says: Each scores what the hand makes with the turned card. We count before the play, from the dealer's left, announcing only the total.
        authority: [holme-noddy-2, conjecture]
        arranged: {deck: KS 9S QH 6D 5D 4C 5C}
  - passages: [holme-noddy-3]
    rules:
      flat-back:
        says: The King of spades, [[Flat back|flat-back]], scores 6.
        authority: [holme-noddy-3]
      countenance:
        says: The Queen of hearts, [[Countenance]], scores 4.
        authority: [holme-noddy-3]
      knave-trumps:
        says: The Knave of trumps scores 2.
        authority: [holme-noddy-3]
      knave-hearts:
        says: The Knave of hearts scores 5. When hearts are trumps, we add the 2 for the Knave of trumps.
        authority: [holme-noddy-3, conjecture]
      turned-named:
        says: We give a named card that is turned up to the dealer alone, who scores it at once. Any Knave turned is the Knave of trumps.
        authority: [conjecture, holme-cribbidge-5]
      pair:
        says: A [[pair]] scores 4, a [[pair royal|pair-royal]] 12, and a [[pair-taunt]] 24.
        authority: [holme-noddy-3]
        arranged: {deck: KS 9S QH 6D 5D 4C 5C}
    cruxes:
      knave-hearts:
        question: What is the Knave of hearts worth when hearts are trumps?
        rules: [knave-hearts]
        evidence: >-
          Holme lists the Knave of trumps and the Knave of hearts one after the other, and our
          copy does not say what happens when they are the same card. As they are separate marks,
          we give both.
        readings:
          add:
            label: Seven
            says: It scores both 5 and 2.
            authority: [holme-noddy-3]
          higher:
            label: Five
            says: It scores only the higher mark, 5.
            authority: [holme-noddy-3, conjecture]
      knave-trumps:
        question: What is the Knave of trumps worth in hand?
        rules: [knave-trumps]
        evidence: >-
          Here Holme gives 2, with no condition. At Cribbidge he gives 1 in hand and 2 turned,
          and he may be abridging the same rule. We keep the figure that he gives for this game.
        readings:
          two:
            label: Two
            says: It scores 2, held or turned.
            authority: [holme-noddy-3]
          one-held:
            label: One, as at Cribbidge
            says: It scores 1 held, and 2 turned.
            authority: [holme-cribbidge-5]
      turned-named:
        question: Who scores a named card that is turned up?
        rules: [turned-named]
        evidence: >-
          Each player makes what he can with the turned card, which could include its own value.
          But at Cribbidge a turned Knave is the dealer's alone (Cotton, p. 107), and a score that
          everyone shared would hardly be worth marking.
        closest: all
        readings:
          dealer:
            label: The dealer
            says: Only the dealer scores it.
            authority: [conjecture, cotton 107]
          all:
            label: Everyone
            says: It counts in every hand.
            authority: [holme-noddy-2]
  - passages: [holme-noddy-4]
    rules:
      fifteen:
        says: Each different set of cards that adds up to [[fifteen]] scores 2.
        authority: [holme-noddy-4]
      twenty-five:
        says: Each different set of cards that adds up to [[twenty-five]] scores 2.
        authority: [holme-noddy-4]
  - rules:
      sequence:
        says: We score no [[sequences|sequence]] in hand. Where they are counted as at Cribbidge, three cards score 2, and four 4.
        authority: [conjecture]
        arranged: {readings: {runs-flushes: cribbidge}}
      flush:
        says: We score no [[flush]] in hand. Where it is counted as at Cribbidge, three or more of a suit score 1 each.
        authority: [conjecture]
        arranged: {readings: {runs-flushes: cribbidge}}
    cruxes:
      runs-flushes:
        question: Do sequences and flushes score?
        rules: [sequence, flush, play-sequence, play-flush]
        evidence: >-
          Holme's list has neither, though it is detailed enough to look complete, and his “&c.”
          in the play need cover only the pair royal and pair-taunt. Modern accounts of Noddy are
          reported to include both.
        readings:
          none:
            label: "No"
            says: Only what Holme lists is scored.
            authority: [holme-noddy-3, holme-noddy-4]
          cribbidge:
            label: Yes, as at Cribbidge
            says: In hand and in play, a sequence of three scores 2, a longer one 1 a card, and three or more of a suit 1 a card.
            authority: [holme-cribbidge-3, holme-cribbidge-4, conjecture]
  - passages: [holme-noddy-5]
    rules:
      play:
        says: The cards are played down and added up. We begin at the dealer's left, go round once to 31 and never past it, and do not score named cards again.
        authority: [holme-noddy-5, conjecture]
      go:
        says: We skip a player whose cards are all too big, and end the play when nobody can come in.
        authority: [conjecture]
      play-total:
        says: In the play, bringing the total to 15 or to 25 scores 2.
        authority: [holme-noddy-5]
      play-pair:
        says: Matching the rank of the last card, or the last two or three, scores 4, 12 or 24.
        authority: [holme-noddy-5]
      play-sequence:
        says: We score a sequence in play only if it scores in hand.
        authority: [conjecture]
        arranged: {readings: {runs-flushes: cribbidge}}
      play-flush:
        says: We score a flush in play only if it scores in hand.
        authority: [conjecture]
        arranged: {readings: {runs-flushes: cribbidge}}
      thirty-one:
        says: Making exactly 31 scores 2.
        authority: [holme-noddy-5]
      last-card:
        says: If nobody makes 31, whoever comes nearest, by laying the last card, scores 1.
        authority: [holme-noddy-5]
  - rules:
      show:
        says: We show the hands after the play, so that each count can be checked.
        authority: [conjecture]
