title: Penneech
family: cards
sections: [holme-penneech]
summary: Seven tricks, with a new trump for every one.
introduction: >-
  Holme follows Cotton closely, but our copy lacks the number of players, the game of 61 and
  the right to throw up a bad hand, and has lost a digit from Penneech's score. Cotton
  (p. 149) supplies these. Neither says whether suit must be followed, or when a high trump “in hand” is scored.
  Our answers are conjecture, and they change the game a good deal.
how_to_play:
  equipment: Two players and a full pack. Aces are high, except that the 7♦, [[Penneech|penneech]], is the highest diamond.
  set_up: Deal seven each. A player with no Ace or coat card may call for a new deal. Then the dealer turns up a card for [[trumps|trump]].
  steps:
    - "**Score any card that you turn up:** Ace 5, King 4, Queen 3, Knave 2, Penneech 14."
    - "**Play a [[trick]].** The dealer's opponent leads first. Follow suit if you can; the higher trump wins, or else the higher of the suit led."
    - "**Score a high trump as you play it:** Ace 5, King 4, Queen 3, Knave 2, and Penneech 7 if diamonds are trumps."
    - "**The winner turns up a new trump**, scores it, and leads. After the seventh trick the card is turned for its score alone."
    - "**Count the cards.** Score 1 for each card won over seven: 1 for four tricks, 3 for five, 5 for six, 7 for all."
    - "**Deal in turn.** The first to 61 wins, even in the middle of a deal."
  scoring:
    - {what: "An Ace, King, Queen, Knave turned", worth: "5, 4, 3, 2"}
    - {what: Penneech turned, worth: "14", under: {penneech-turned.one: "1"}}
    - {what: "The Ace, King, Queen, Knave of trumps, from hand", worth: "5, 4, 3, 2"}
    - {what: "Penneech, from hand", worth: 7 if diamonds are trumps, under: {penneech-hand.always: "7, whatever is trumps"}}
    - what: Those from hand score
      worth: "To the holder, when played"
      under: {honours-to.won: To the winner of the trick, honours-to.held: "To the holder, once, as soon as they count"}
    - {what: "Four, five, six, seven tricks", worth: "1, 3, 5, 7"}
    - {what: Game, worth: "61"}
  example: >-
    Clubs are trumps. Anne leads A♥. Ben has no hearts, and trumps with J♣, scoring 2. He turns
    up K♥, scores 4 more, and leads with hearts as trumps.
  differs: >-
    We know of no modern form. Nobody draws from the stock, and a suit is trumps for only one
    trick at a time.
lesson: [turned, follow, honours, trick, new-trump, turned-honour, penneech-high, cards]
rows:
  - rules:
      first-dealer:
        says: We have the players [[cut]], the lower card deal first, and the deal alternate.
        authority: [conjecture]
  - passages: [holme-penneech-1]
    rules:
      deal:
        says: Two play. Deal seven cards each, one at a time.
        authority: [holme-penneech-1, cotton 148-149]
      turned:
        says: The next card is turned up for [[trumps|trump]]. Parlett is reported to count it as the dealer's, and so do we.
        authority: [holme-penneech-1, parlett]
  - rules:
      throw-up:
        says: >-
          A player with no Ace or [[coat card|coat-card]] may throw up the hand. We ask before
          trumps are turned, elder first, and have the same dealer deal again. Both players are
          always asked, so that the question gives nothing away.
        authority: [cotton 149, conjecture]
        arranged:
          deck: TD AS TH KH 2S QD 3S 9C 4S 8C 5S 3H 6S 2D
          moves: [redeal]
  - passages: [holme-penneech-2]
    rules:
      lead:
        says: We have the dealer's opponent [[lead]] first, and then the winner of each trick.
        authority: [conjecture]
      follow:
        says: We require you to [[follow suit|follow-suit]] if you can. If you cannot, play any card.
        authority: [conjecture]
      trick:
        says: We give the [[trick]] to the higher trump, or else to the higher card of the suit led, as at Whisk.
        authority: [holme-penneech-2, conjecture]
      new-trump:
        says: The winner of each trick turns up another card, whose suit is trumps for the next.
        authority: [holme-penneech-2]
    cruxes:
      following:
        question: May you trump when you could follow suit?
        rules: [follow]
        evidence: >-
          Our copy and Cotton are both silent. We use the rule of Whisk, the commonest. Wikipedia,
          after Parlett, is reported to allow trumping at will, which lets more honours be scored.
        readings:
          follow:
            label: "No"
            says: You must follow suit if you can.
            authority: [conjecture]
          follow-or-trump:
            label: "Yes"
            says: If you can follow suit, you must either follow or trump.
            authority: [wikipedia]
  - passages: [holme-penneech-3]
    rules:
      honours:
        says: The Ace of trumps scores 5, the King 4, the Queen 3 and the Knave 2. We score each to whoever plays it while its suit is trumps.
        authority: [holme-penneech-3, cotton 148, conjecture]
      turned-honour:
        says: A card turned up scores to whoever turns it, the Ace 5, the King 4, the Queen 3 and the Knave 2.
        authority: [holme-penneech-3, cotton 148]
      last-turn:
        says: The winner of the seventh trick also turns a card, for its score alone.
        authority: [holme-penneech-3, cotton 148-149]
    cruxes:
      honours-to:
        question: When is a high trump scored, and by whom?
        rules: [honours]
        evidence: >-
          Holme and Cotton (p. 149) both speak of a card “in hand” as against one turned up, but
          not of when it counts. The words point to its holder, and playing it is the simplest
          proof of holding it. Parlett is reported to give it to whoever wins it in a trick.
        closest: held
        readings:
          played:
            label: When played
            says: It scores to its player, if it is a trump when played.
            authority: [holme-penneech-4, conjecture]
          won:
            label: When won (Parlett)
            says: It scores to the winner of the trick.
            authority: [parlett]
          held:
            label: When held
            says: It is shown and scored once, as soon as its suit is trumps while it is in hand.
            authority: [holme-penneech-4, conjecture]
  - passages: [holme-penneech-4]
    rules:
      penneech-turned:
        says: The Seven of diamonds, [[Penneech|penneech]], scores 14 when turned up.
        authority: [holme-penneech-4, cotton 149, emendation]
      penneech-hand:
        says: "[[In hand|in-hand]] it scores 7, like an honour, but only while diamonds are trumps."
        authority: [holme-penneech-4, cotton 149]
        departs: Holme gives 7 in hand without the condition.
    cruxes:
      penneech-turned:
        question: What does Penneech score when turned up?
        rules: [penneech-turned]
        evidence: >-
          Our copy has “1.”, which would put the card that names the game below a Knave. Cotton
          (p. 149) has fourteen, twice its worth in hand. A digit has surely been lost.
        closest: one
        cotton: fourteen
        readings:
          fourteen:
            label: 14 (Cotton)
            says: It scores 14.
            authority: [cotton 149, emendation]
          one:
            label: 1 (as typed)
            says: It scores 1.
            authority: [holme-penneech-4]
      penneech-hand:
        question: Does Penneech score in hand when diamonds are not trumps?
        rules: [penneech-hand]
        evidence: >-
          Cotton (p. 149) gives it seven in hand, and adds that it does not have even that unless
          diamonds are trumps. Holme keeps the words on either side and drops this clause, so we
          take him to be abridging.
        closest: always
        cotton: trumps-only
        readings:
          trumps-only:
            label: Only as a trump (Cotton)
            says: It scores 7 only while diamonds are trumps.
            authority: [cotton 149]
          always:
            label: Always (Holme)
            says: It scores 7 whatever is trumps.
            authority: [holme-penneech-4]
  - passages: [holme-penneech-5]
    rules:
      penneech-high:
        says: Penneech is always the highest diamond. When another suit is trumps, any trump beats it.
        authority: [holme-penneech-5, cotton 149]
  - passages: [holme-penneech-6]
    rules:
      cards:
        says: Score 1 for each card won beyond your [[own|own-cards]] seven. Four tricks score 1, five 3, six 5 and seven 7.
        authority: [holme-penneech-6, cotton 149]
  - rules:
      end:
        says: Game is 61. We end it as soon as either player gets there.
        authority: [cotton 149, conjecture]
