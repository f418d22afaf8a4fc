title: Whist
family: cards
sections: [journal-whist]
summary: Two pairs of partners play thirteen tricks in silence. The ancestor of bridge.
introduction: >-
  The Journal's account is complete enough to play from, and we supply very little. This is
  the later game, with a full pack; Holme's Whisk, with twelve cards each, has its own page.
how_to_play:
  equipment: Four players in two pairs, [[partners|partner]] sitting opposite, and a full pack. Aces are high.
  set_up: Deal thirteen each, one at a time. The dealer's last card is shown, and its suit is [[trumps|trump]].
  steps:
    - "**Lead.** The player on the dealer's left plays any card. The dealer picks up the trump card when it is time to play."
    - "**Follow suit** if you can, going clockwise. If you cannot, play any card."
    - "**Take the [[trick]].** The highest trump wins, or else the highest card of the suit led. The winner leads next."
    - "**Score** after thirteen tricks: the side with more gets 1 point for each trick over six."
    - "**Deal again**, to the left, until a side has 5 points."
  scoring:
    - {what: Each trick over six, worth: 1}
    - {what: "Three honours, or four", worth: Nothing, under: {honours.long: "2, or 4"}}
    - {what: Game, worth: 5, under: {honours.long: 10}}
  example: >-
    Hearts are trumps. Anne leads K♠, Ben plays A♠, Cicely has no spades and plays 2♥, and Davy
    plays 3♠. Cicely's trump wins. If she and Anne end with nine tricks, they score 3.
  differs: >-
    There is no bidding and no dummy, as there is at bridge, and no rubber. Unlike standard
    short whist, this game of five points does not score honours.
lesson: [trump, lead, follow, trick, odd-tricks, end]
rows:
  - passages: [journal-whist-1]
    rules:
      pack:
        says: Four play, clockwise, with all 52 cards. The Ace is high.
        authority: [journal-whist-1]
        shown_by: deal
  - passages: [journal-whist-2]
    rules:
      partners:
        says: The two who [[cut]] highest play the two lowest, and sit opposite each other. Here the seats are shown as they stand after the cut.
        authority: [journal-whist-2]
      first-dealer:
        says: They cut again for the deal. We let the lowest deal, and have ties cut afresh.
        authority: [journal-whist-2, conjecture]
  - passages: [journal-whist-3]
    rules:
      silence:
        says: Partners may not talk about the cards, or signal. A computer partner sees only its own hand.
        authority: [journal-whist-3]
  - passages: [journal-whist-4]
    rules:
      deal:
        says: Deal out the whole pack, one card at a time, thirteen each.
        authority: [journal-whist-4]
  - passages: [journal-whist-5]
    rules:
      trump:
        says: The dealer's last card makes trumps. It lies face up until the dealer's first turn to play.
        authority: [journal-whist-5]
  - passages: [journal-whist-6]
    rules:
      lead:
        says: The player on the dealer's left leads first; after that, the winner of each trick. Any card may be led.
        authority: [journal-whist-6, journal-whist-8]
  - passages: [journal-whist-7]
    rules:
      follow:
        says: You must follow suit if you can. If you cannot, you may trump or throw away any card.
        authority: [journal-whist-7]
  - passages: [journal-whist-8]
    rules:
      trick:
        says: The highest trump wins the trick, or else the highest card of the suit led.
        authority: [journal-whist-8]
  - passages: [journal-whist-9]
    rules:
      odd-tricks:
        says: After all thirteen tricks, a side scores 1 for each trick over six. The text says “each player”, but its points belong to partnerships, so partners' tricks are added.
        authority: [journal-whist-9, journal-whist-10]
  - passages: [journal-whist-10]
    rules:
      end:
        says: The first side to 5 points wins. Until then we pass the deal to the left.
        authority: [journal-whist-10, conjecture]
  - passages: [journal-whist-11]
    rules:
      honours:
        says: >-
          In the long game only, a side dealt three of the four [[honours]] scores 2, or 4 for
          all four. We take “after a game” to mean after each deal's tricks are scored.
        authority: [journal-whist-11, conjecture]
    cruxes:
      honours:
        question: The short game or the long?
        rules: [end]
        evidence: >-
          The Journal's own game is to five, and it keeps honours for longer games without saying
          how long. Holme plays Ruffe and Honors to ten, and Cotton (p. 116) to nine. We take ten.
        readings:
          none:
            label: To 5, no honours
            says: Game is 5, by tricks alone.
            authority: [journal-whist-10]
          long:
            label: To 10, with honours
            says: Game is 10, and honours score.
            authority: [journal-whist-11, holme-ruffe-and-honors-2, conjecture]
  - passages: [journal-whist-12]
    rules:
      honours-cap:
        says: Honours cannot win the game. We let them carry a side as far as 9.
        authority: [journal-whist-12, conjecture]
        arranged: {readings: {honours: long}}
    cruxes:
      honours-cap:
        question: In the long game, what if honours would reach ten?
        rules: [honours-cap]
        matters_with: {readings: {honours: long}}
        evidence: The text bars only the winning point, and does not say what becomes of the others.
        readings:
          stop-short:
            label: Stop at 9
            says: The side scores up to 9.
            authority: [journal-whist-12, conjecture]
          void:
            label: Score none
            says: The side scores nothing for them.
            authority: [journal-whist-12, conjecture]
