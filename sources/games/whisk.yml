title: Whisk
family: cards
sections: [holme-whisk]
summary: "An early whist: twelve tricks, and game at ten."
introduction: >-
  Holme gives Whisk one sentence: it is Ruffe and Honors without the honours. The deal and the
  game of ten come from his account of Ruffe, and the short pack from Cotton (p. 116). Neither
  says how tricks are scored, and we borrow that from later whist. The Journal's Whist, with thirteen
  tricks, has its own page. Cotton (p. 117) also allows three to
  play; Holme does not, nor do we.
how_to_play:
  equipment: Four players in two pairs, [[partners|partner]] sitting opposite, or two players. A pack without its Twos; Aces are high.
  set_up: Deal twelve each, by fours. The dealer's last card is shown for [[trumps|trump]]; with two players, turn up the next card instead.
  steps:
    - "**Lead.** The player on the dealer's left plays any card."
    - "**Follow suit** if you can, going clockwise. If you cannot, play any card."
    - "**Take the [[trick]].** The highest trump wins, or else the highest card of the suit led. The winner leads next."
    - "**Score** after twelve tricks: 1 for each trick over six."
    - "**Deal again**, to the left, until a side has 10."
  scoring:
    - {what: Each trick over six, worth: "1"}
    - what: "Three or four of the Ace, King, Queen and Knave of trumps"
      worth: Nothing
      under: {whisk-honours.cotton: "2 or 4; at exactly 8, the game without play"}
    - {what: Game, worth: "10", under: {game-target.nine: "9"}}
  example: >-
    Clubs are trumps. Anne leads A♦. Ben has no diamonds and trumps with 3♣, but Cicely has
    none either, and wins with 9♣. If she and Anne end with nine tricks, they score 3.
  differs: >-
    Later whist has 52 cards and thirteen tricks, so that one side always scores. Here the
    tricks may fall six and six.
lesson: [trump, lead, follow, trick, odd-tricks, end]
rows:
  - passages: [holme-whisk-1]
    rules:
      sides:
        says: As at Ruffe, two play, or four as [[partners|partner]].
        authority: [holme-whisk-1, holme-ruffe-and-honors-2]
        shown_by: odd-tricks
      odd-tricks:
        says: Only tricks score. We give a side 1 for each that it wins over six.
        authority: [holme-whisk-1, cotton 117, conjecture]
      honours:
        says: "[[Honours|honours]] are left out. Where they are played, three score 2 and four score 4, after the tricks."
        authority: [holme-whisk-1, holme-ruffe-and-honors-7]
        arranged: {readings: {whisk-honours: cotton}}
      can-ye:
        says: Without honours there is no [[Can ye|can-ye]]. Where honours are played, a side at exactly 8 that holds three wins before the play.
        authority: [holme-whisk-1, holme-ruffe-and-honors-8, conjecture]
        arranged: {readings: {whisk-honours: cotton}}
    cruxes:
      whisk-honours:
        question: Are honours scored?
        rules: [honours, can-ye]
        evidence: >-
          For Holme, leaving out the honours is what makes the game Whisk. Cotton (p. 117) says
          that the honours are alike in the two games, and goes on to describe how cheats signal
          them. The witnesses plainly differ, and we follow ours.
        cotton: cotton
        readings:
          none:
            label: No (Holme)
            says: Only tricks score.
            authority: [holme-whisk-1]
          cotton:
            label: Yes (Cotton)
            says: Honours and Can ye are as at Ruffe.
            authority: [cotton 116-117]
  - comment: The rest is taken from Holme's Ruffe and Honors, and from Cotton's Whist.
    rules:
      first-dealer:
        says: We have the players [[cut]], and the lowest card deal first.
        authority: [conjecture]
      deal:
        says: Put out the Twos, and deal twelve each, four at a time.
        authority: [holme-ruffe-and-honors-3, cotton 116-117]
      trump:
        says: >-
          The bottom card, the dealer's last, makes [[trumps|trump]]. We leave it in sight until
          his first turn. If cards are left over, we turn the top one and leave the rest unused.
        authority: [holme-ruffe-and-honors-4, cotton 117, conjecture]
      ruff:
        says: Nobody takes the [[stock]]. Where it is taken, the holder of the Ace of trumps may change four cards, as at Ruffe.
        authority: [cotton 116, holme-ruffe-and-honors-5]
        arranged: {readings: {deuces: in-ruff}}
    cruxes:
      deuces:
        question: Are the Twos in, and is the stock taken?
        rules: [deal, ruff]
        evidence: >-
          Holme plays both games with the Twos in or out, and names no difference between them
          but the honours, so his Whisk may have kept the ruff. For Cotton (p. 116) the
          difference is just that the Twos are out and no stock is taken. Holme allows that
          pack, and with four players it leaves no stock, so we follow Cotton.
        closest: in-ruff
        cotton: out
        readings:
          out:
            label: Out (Cotton)
            says: There are 48 cards, and no ruff.
            authority: [cotton 116, holme-ruffe-and-honors-3]
          in:
            label: In, no ruff
            says: There are 52 cards. Trumps are turned from a stock that nobody takes.
            authority: [holme-ruffe-and-honors-3, conjecture]
          in-ruff:
            label: In, with the ruff
            says: There are 52 cards, and the Ace of trumps may take the stock.
            authority: [holme-whisk-1, holme-ruffe-and-honors-5]
  - rules:
      lead:
        says: We have the [[eldest hand|eldest-hand]] [[lead]] first, and then the winner of each trick.
        authority: [conjecture]
      follow:
        says: You must [[follow suit|follow-suit]] if you can. If you cannot, play any card.
        authority: [cotton 115]
      trick:
        says: The highest trump wins the [[trick]], or else the highest card of the suit led. Aces are high.
        authority: [cotton 116]
  - rules:
      end:
        says: The first side to 10 wins. Until then we pass the deal to the left.
        authority: [holme-ruffe-and-honors-2, conjecture]
    cruxes:
      game-target:
        question: Is the game ten or nine?
        rules: [end]
        evidence: Holme plays both games to ten, and Cotton (p. 117) both to nine. We keep Holme's figure.
        cotton: nine
        readings:
          ten:
            label: Ten (Holme)
            says: Game is 10.
            authority: [holme-ruffe-and-honors-2]
          nine:
            label: Nine (Cotton)
            says: Game is 9.
            authority: [cotton 117]
