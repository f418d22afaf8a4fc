title: Picket
family: cards
sections: [holme-picket]
summary: Two players exchange cards, declare their best suits and sets, and play out twelve tricks.
introduction: >-
  Holme lists what each combination scores, but our copy does not say that the players compete
  for them, how many cards may be exchanged, or when the game ends. Cotton (pp. 80–87)
  supplies all three.
  Where Cotton too is unclear we use the *Game of Picquet* of 1651, from which his chapter
  descends, at second hand. Little here is conjecture.
how_to_play:
  equipment: Two players, and a pack of 36 cards, from the Sixes up to the Aces. There are no trumps.
  set_up: Deal twelve each. The other twelve are the [[stock]]. The dealer is the younger hand, and the other the elder.
  steps:
    - "**Show a [[blank]]**, a hand with no King, Queen or Knave, for 10."
    - "**Exchange.** The elder lays out from one to eight cards and draws as many. The younger lays out at least one, and may draw all that are left."
    - "**Compare [[ruffs|ruff]]**, the pips of your best suit (Ace 11, coat cards 10). The higher scores 1 for each ten, to the nearest ten. The elder wins a tie."
    - "**Compare [[sequences|sequence]]** in suit. Whoever has the longest, or else the highest, scores for all that he has: three cards 3, four 4, five 15, six 16, and so on."
    - "**Compare sets** of Tens or better in the same way: three of a kind 3, four 14. Thirty so far, before the other scores, is a [[repicy]]: add 60."
    - "**Play twelve [[tricks|trick]].** The elder leads; follow suit if you can. Score 1 for leading a Ten or better, 1 for winning with one in reply, and 1 for the last trick. If the elder's first lead makes thirty to nothing, it is a [[picy]]: add 30."
    - "**Score the cards:** 10 for most tricks, or 40 for all. Deal in turn. The first to 100 wins, even in the middle of a deal."
  scoring:
    - {what: A blank, worth: "10, unless both have one"}
    - what: The better ruff
      worth: "1 for each ten pips, to the nearest ten"
      under: {ruff-rounding.floor: 1 for each full ten pips}
    - {what: Equal ruffs, worth: The elder scores, under: {ruff-tie.neither: Neither scores}}
    - {what: "A sequence of three, four, five, six", worth: "3, 4, 15, 16, and so on"}
    - {what: "Three, four of a kind (Tens or better)", worth: "3, 14"}
    - {what: "Picy, repicy", worth: "30, 60", under: {picy.none: Nothing}}
    - what: A Ten or better
      worth: "1 if it is led, or wins in reply"
      under: {play-points.every-card: 1 whenever it is played}
    - what: "The last trick, counting the card's own point"
      worth: "2 if won with a Ten or better, or else 1"
      under: {last-trick.extra: "3 if won with a Ten or better, or else 1", last-trick.flat-two: "2"}
    - {what: "Most tricks, or all twelve", worth: "10, or 40"}
  example: >-
    Anne's best suit is A♥ K♥ 8♥ 6♥, which makes 35, and Ben's makes 27: she scores 4. Neither
    has a sequence. She calls three Aces, but Ben has four Tens, so he scores 14 and her Aces
    nothing.
  differs: >-
    Later piquet has 32 cards, lets the elder change only five, and judges the point by length
    before pips. Here low cards score nothing in play, the picy must come with the first lead,
    and there is no rubicon.
lesson: [exchange, ruff, sequence, ternary, follow, play-points, last-trick, cards]
rows:
  - passages: [holme-picket-1]
    rules:
      pack:
        says: Two play, with 36 cards. The Twos, Threes, Fours and Fives are left out.
        authority: [holme-picket-1, cotton 80]
        shown_by: deal
      deal:
        says: Deal twelve each, leaving twelve for the [[stock]]. Cotton (p. 80) allows two, three or four at a time; we deal by fours.
        authority: [holme-picket-1, cotton 80]
  - rules:
      first-dealer:
        says: The players [[cut]], and the lower card deals first. After that we have them deal in turn.
        authority: [cotton 80, picquet-1651]
  - passages: [holme-picket-2]
    rules:
      pips:
        says: The Ace is the highest card, and counts 11. We count the [[coat cards|coat-card]] 10; the rest count their spots.
        authority: [holme-picket-2, cotton 80, conjecture]
        shown_by: ruff
      exchange:
        says: The elder [[discards|discard]] from one to eight cards, then draws as many. The younger discards at least one, and may draw all that remain.
        authority: [holme-picket-2, cotton 81-82]
  - passages: [holme-picket-3]
    rules:
      blank:
        says: >-
          A hand dealt without King, Queen or Knave is shown, and scores 10. Two blanks cancel,
          and a blank always bars the other's picy and repicy. Cotton (p. 81) has it shown once
          the other has discarded; we show it at once.
        authority: [holme-picket-3, cotton 80-81, cotton 88, conjecture]
        arranged:
          deck: AS TS 9S 8S KS QS 7S 6S AH 9H 7H TD KH JH 8H 6H 8D 6D 9C 7C
  - passages: [holme-picket-4]
    rules:
      ruff:
        says: Each adds up the pips of his best suit. Only the higher [[ruff]] scores, 1 for every ten; five or more over counts as another ten.
        authority: [holme-picket-4, cotton 82]
    cruxes:
      ruff-rounding:
        question: What do the odd pips of a ruff score?
        rules: [ruff]
        evidence: >-
          Our copy gives one for every ten, and is silent on what is left over. Cotton (p. 82)
          gives the same rule and then explains that 35 counts as 40, and 34 as 30. We take
          Holme to have dropped the explanation.
        closest: floor
        cotton: nearest
        readings:
          nearest:
            label: Nearest ten (Cotton)
            says: A ruff of 35 scores 4.
            authority: [cotton 82]
          floor:
            label: Whole tens (Holme)
            says: A ruff of 35 scores 3.
            authority: [holme-picket-4]
  - rules:
      ties:
        says: Of two equal ruffs the elder's is good. If the best sequences are equal, the book of 1651 is reported to let neither player score for any sequence, and so do we.
        authority: [cotton 82, picquet-1651]
    cruxes:
      ruff-tie:
        question: Who scores when the ruffs are equal?
        rules: [ties]
        evidence: >-
          Our copy is silent. For Cotton (p. 82) the elder's ruff is good so long as the younger
          makes no more. The book of 1651 is reported to let neither score. We fill the silence
          from Cotton.
        cotton: elder
        readings:
          elder:
            label: The elder (Cotton)
            says: The elder scores his ruff.
            authority: [cotton 82]
          neither:
            label: Neither (1651)
            says: Neither scores.
            authority: [picquet-1651]
  - passages: [holme-picket-5]
    rules:
      sequence:
        says: >-
          A [[tierce]] scores 3, a quart 4, a quint 15, six cards 16, and so on to 19. Whoever
          has the longest [[sequence]], or else the highest, scores all of his, and the other
          none. We take it that a sequence is of one suit, and count no card twice.
        authority: [holme-picket-5, cotton 82-84, conjecture]
        arranged:
          deck: KD QD 9D 7D AS KS QS JS 9S 8S 6S JH 9H 8H 7H AD 6H JC 9C 7C 6D TC 8C 6C TH 7S
          moves: [7C, done, 6C, done]
  - passages: [holme-picket-6]
    rules:
      ternary:
        says: Three Aces, Kings, Queens, Knaves or Tens, a [[ternary]], score 3. Whoever has the highest set scores all of his sets, and the other none.
        authority: [holme-picket-6, cotton 84]
  - passages: [holme-picket-7]
    rules:
      quaternary:
        says: Four of those ranks, a [[quaternary]], score 14. We let any four beat any three.
        authority: [holme-picket-7, cotton 84, conjecture]
  - rules:
      repicy:
        says: Whoever reaches thirty by blank, ruff, sequences and sets, taken in that order, before the other has scored, adds 60 for a [[repicy]].
        authority: [cotton 86]
      picy:
        says: >-
          Whoever reaches thirty before the other has scored or played a card adds 30 for a
          [[picy]]. Only the elder can, with his first lead. It is never added to a repicy.
        authority: [cotton 86, picquet-1651]
    cruxes:
      picy:
        question: Are the picy and repicy scored?
        rules: [picy, repicy]
        evidence: >-
          Our copy has neither. Cotton (p. 86) has both, between the play and the score for the
          cards, and Holme's account passes straight from the one to the other. We treat this
          as abridgement.
        closest: none
        cotton: cotton
        readings:
          cotton:
            label: Both (Cotton)
            says: Thirty to nothing becomes ninety in hand, or sixty with the first lead.
            authority: [cotton 86]
          none:
            label: Neither (Holme)
            says: There is no bonus for thirty.
            authority: [holme-picket-8, holme-picket-9]
  - passages: [holme-picket-8]
    rules:
      lead:
        says: The elder [[leads|lead]] first; after that, the winner of each trick.
        authority: [holme-picket-8, cotton 85]
      follow:
        says: You must [[follow suit|follow-suit]] if you can. If you cannot, play any card.
        authority: [holme-picket-8, cotton 85]
      trick:
        says: The higher card of the suit led wins the [[trick]]. There are no trumps.
        authority: [holme-picket-8, cotton 85]
      play-points:
        says: A Ten or better scores 1 when it is led, or when it wins the trick in reply.
        authority: [cotton 85, holme-picket-8, picquet-1651]
        departs: Holme gives 1 for every such card, without a condition.
      last-trick:
        says: The last trick scores 2 if won with a Ten or better, and otherwise 1. We take the 2 to include the card's own point.
        authority: [holme-picket-8, cotton 85, emendation, conjecture]
    cruxes:
      play-points:
        question: Which high cards score in play?
        rules: [play-points]
        evidence: >-
          Holme counts one for “euery” Ace, King, Queen, Knave and Ten. Cotton (p. 85) begins
          with the same words, but then gives the point to the leader, and to the second player
          if he wins. The book of 1651 is reported to say outright that a losing reply scores
          nothing.
        closest: every-card
        cotton: lead-or-win
        readings:
          lead-or-win:
            label: Led or winning (Cotton)
            says: A high card that loses in reply scores nothing.
            authority: [cotton 85, picquet-1651]
          every-card:
            label: Every one (Holme)
            says: Each scores 1 to whoever plays it.
            authority: [holme-picket-8]
      last-trick:
        question: What is the last trick worth?
        rules: [last-trick]
        evidence: >-
          Our copy gives two with a Ten and, if under, “but 2”, which makes no contrast. Cotton
          (p. 85) has two and one, and we emend to agree. Neither says whether the two includes
          the point that a Ten scores anyway. If it does, the last trick is simply worth one
          more, which seems likeliest.
        closest: flat-two
        cotton: inclusive
        readings:
          inclusive:
            label: 2 or 1 in all
            says: The last trick adds 1 to whatever its card scores.
            authority: [cotton 85, emendation, conjecture]
          extra:
            label: 2 or 1 besides
            says: It adds 2 to a high card's own point, or 1 for a low card.
            authority: [cotton 85, conjecture]
          flat-two:
            label: Always 2 (as typed)
            says: It is worth 2 in all, whatever card wins it.
            authority: [holme-picket-8]
  - passages: [holme-picket-9]
    rules:
      cards:
        says: Whoever wins more than his [[own cards|own-cards]], that is, seven tricks or more, scores 10. Six each scores nothing.
        authority: [holme-picket-9, cotton 85-87]
      capet:
        says: All twelve tricks, a [[capet]], score 40 instead.
        authority: [holme-picket-9, cotton 87, picquet-1651]
  - rules:
      end:
        says: >-
          The [[set]] is 100, unless another number is agreed. Points count in the order blank,
          ruff, sequences, sets, play, cards, and the first to reach it wins at once.
        authority: [cotton 80, cotton 85-86]
