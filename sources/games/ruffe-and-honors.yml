title: Ruffe and Honors
family: cards
sections: [holme-ruffe-and-honors]
summary: A near relation of whist, in which the Ace of trumps takes the stock.
introduction: >-
  Holme gives the deal, the ruff, the honours and the call of “Can ye”. Like Cotton (p. 114), who
  says that nearly every child of eight knows the game, he does not trouble to say how tricks are
  played or scored. We take the play from Cotton's asides
  (pp. 115–116), and the score of one for each trick
  over six from later whist. The game for four is fairly sure; the ruff for two is our guess.
how_to_play:
  equipment: Four players in two pairs, [[partners|partner]] sitting opposite, or two players. A full pack; Aces are high.
  set_up: Deal twelve each, by fours. Turn up the top card of the [[stock]] for [[trumps|trump]].
  steps:
    - "**Ruff.** Whoever holds the Ace of trumps, or the dealer if it is turned, may cast out four cards and then take the turned card and the three beneath it."
    - "**Call [[Can ye|can-ye]]** if your side stands at exactly 8. Three [[honours]] between you (Ace, King, Queen, Knave of trumps) win the game without play."
    - "**Play twelve [[tricks|trick]].** The dealer's left leads. Follow suit if you can; the highest trump wins, or else the highest of the suit led."
    - "**Score** 1 for each trick over six. Then a side that held three honours scores 2, or 4 for all four."
    - "**Deal again**, to the left, until a side has 10."
  scoring:
    - {what: Each trick over six, worth: "1"}
    - {what: "Three honours, four honours", worth: "2, 4"}
    - {what: "Three or four honours, at exactly 8", worth: "The game, without play"}
    - {what: Game, worth: "10", under: {game-target.nine: "9"}}
  example: >-
    Spades are trumps. Anne and Cicely take eight tricks, and score 2. Ben and Davy held A♠, Q♠
    and J♠ between them, and score 2 as well.
  differs: >-
    To ruff is to take the stock, not to trump. There are twelve tricks, not whist's thirteen,
    so they may fall six and six and score nothing.
lesson: [trump, ruff, lead, follow, trick, odd-tricks, honours, can-ye]
rows:
  - passages: [holme-ruffe-and-honors-1]
    comment: Cotton (p. 114) gives the game another name, Slamm. Holme's Whisk has a page of its own.
  - passages: [holme-ruffe-and-honors-2]
    rules:
      sides:
        says: Two play, or four as [[partners|partner]], two against two.
        authority: [holme-ruffe-and-honors-2, cotton 116-117]
        shown_by: odd-tricks
      odd-tricks:
        says: >-
          We give a side 1 point for each trick that it wins over six. Holme calls the points
          themselves “tricks”, and counts four cards to each, which fits this.
        authority: [holme-ruffe-and-honors-2, holme-ruffe-and-honors-7, cotton 117, conjecture]
      end:
        says: The first side to 10 wins. Until then we pass the deal to the left.
        authority: [holme-ruffe-and-honors-2, conjecture]
    cruxes:
      game-target:
        question: Is the game ten or nine?
        rules: [end]
        evidence: >-
          Holme has ten, and Cotton (p. 116) nine. Both put the call of Can ye at eight, and
          eight with two for honours makes exactly ten, so Holme's figure is no mere slip.
        cotton: nine
        readings:
          ten:
            label: Ten (Holme)
            says: Game is 10.
            authority: [holme-ruffe-and-honors-2]
          nine:
            label: Nine (Cotton)
            says: Game is 9. Can ye is still called at 8.
            authority: [cotton 116]
  - rules:
      first-dealer:
        says: We have the players [[cut]], and the lowest card deal first.
        authority: [conjecture]
  - passages: [holme-ruffe-and-honors-3]
    rules:
      deal:
        says: Deal twelve each, four at a time, from the full pack. What is left is the [[stock]].
        authority: [holme-ruffe-and-honors-3, cotton 115]
    cruxes:
      deuces:
        question: Are the Twos in the pack?
        rules: [deal]
        evidence: >-
          Holme allows either. Cotton (p. 115) keeps them in at this game, because four players
          would otherwise leave no stock to ruff. We do the same.
        cotton: in
        readings:
          in:
            label: In
            says: There are 52 cards.
            authority: [holme-ruffe-and-honors-3, cotton 115]
          out:
            label: Cast out
            says: There are 48. With four players the dealer's last card is trumps, and nobody ruffs.
            authority: [holme-ruffe-and-honors-3, holme-ruffe-and-honors-4]
  - passages: [holme-ruffe-and-honors-4]
    rules:
      trump:
        says: >-
          The top card of the stock is turned for [[trumps|trump]]. We take Holme's bottom card
          to be the dealer's last, shown when there is no stock and taken up at his first turn.
        authority: [holme-ruffe-and-honors-4, cotton 115, conjecture]
  - passages: [holme-ruffe-and-honors-5]
    rules:
      ruff:
        says: >-
          Whoever holds the Ace of trumps may [[cast out|cast-out]] four cards and take the
          stock. If the Ace is turned, the right is reported to be the dealer's. We have the
          Ace shown, let nobody ruff if it lies in the stock, and with two players give only
          the turned card and the next three.
        authority: [holme-ruffe-and-honors-5, cotton 115, wikipedia, conjecture]
    cruxes:
      ruff-order:
        question: Does the ruffer see the stock before discarding?
        rules: [ruff]
        evidence: >-
          Holme has him cast out and then take the stock. Cotton (p. 115) has him take it in and
          then lay out, which is a good deal better for him. Neither may have meant the order
          strictly; we keep Holme's.
        cotton: take-first
        readings:
          discard-first:
            label: Cast out first (Holme)
            says: He casts out four, and keeps whatever the stock brings.
            authority: [holme-ruffe-and-honors-5]
          take-first:
            label: Take first (Cotton)
            says: He takes the four, and casts out any four of the sixteen.
            authority: [cotton 115]
  - comment: Our copy is silent on the play of the cards.
    rules:
      lead:
        says: We have the [[eldest hand|eldest-hand]] [[lead]] first, and then the winner of each trick.
        authority: [conjecture]
      follow:
        says: You must [[follow suit|follow-suit]] if you can. If you cannot, play any card.
        authority: [cotton 115]
      trick:
        says: The highest trump wins the [[trick]], or else the highest card of the suit led. Aces are high.
        authority: [cotton 116]
  - passages: [holme-ruffe-and-honors-6, holme-ruffe-and-honors-7]
    rules:
      honours:
        says: >-
          A side that holds three of the four [[honours]] scores 2, or 4 for all four. We count
          the hands as they stand after the ruff, and score honours after tricks, since
          otherwise Can ye would be no benefit.
        authority: [holme-ruffe-and-honors-6, holme-ruffe-and-honors-7, cotton 115-116, conjecture]
  - passages: [holme-ruffe-and-honors-8]
    rules:
      can-ye:
        says: >-
          A side at 8 that holds three or four honours wins before a card is played. A player
          with two calls [[Can ye|can-ye]], and his partner answers with one. We allow it at
          exactly 8, not at 9. At this table nobody forgets to call.
        authority: [holme-ruffe-and-honors-8, cotton 116, conjecture]
