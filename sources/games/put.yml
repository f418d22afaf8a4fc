title: Put
family: cards
sections: [holme-put]
summary: Three cards each, and a challenge for the whole game.
introduction: >-
  Holme gives the challenge and its stakes, in words close to Cotton's. Cotton (p. 132) adds the
  rank of the cards and the deal played without a put, and says that much depends on daring, for a
  bold player will bluff with a poor hand. The outline is sure; the handling of ties is partly ours.
  Cotton allows three to play (p. 131) but does not say how, and Holme allows only two. The
  [[High Game|high-game]] of the heading is a swindle (pp. 135–137), not a way of playing.
how_to_play:
  equipment: Two players and a full pack. The cards rank 3, 2, Ace, King, Queen, Knave, 10 and so down to 4. Suits do not matter.
  set_up: Deal three cards each. The game is five points.
  steps:
    - "**[[Put]], or not.** The non-dealer may challenge first, and then the dealer."
    - "**Answer a put.** Refuse it, and the putter scores 1 and the deal is over. [[See]] it, and you play for the whole game."
    - "**Play the [[tricks|trick]].** The non-dealer leads, and any card may be played. The higher wins and leads next; equal cards tie, and the same player leads again."
    - "**Score.** After a put that was seen, two tricks win the game. With no put, whoever has more tricks scores 1. Otherwise nobody scores. The deal then passes."
  scoring:
    - {what: A put refused, worth: 1 to the putter}
    - {what: "A put seen, and two tricks won", worth: The game}
    - {what: "A put seen, one trick won and two tied", worth: Nothing, under: {one-and-two-ties.wins: The game}}
    - {what: "More tricks, with no put", worth: "1"}
    - {what: Equal tricks, worth: Nothing}
    - {what: Game, worth: "5"}
  example: >-
    Anne holds 3♠ 2♦ 4♥ and puts. Ben, with 2♣ A♠ K♦, sees. Her Three takes his Two, his King
    takes her Four, and her Two takes his Ace: she has won the game, whatever the score.
  differs: The Three is the best card, there are no trumps, and nobody need follow suit.
lesson: [put, refuse, play, rank, tie, no-put, whole-game]
rows:
  - rules:
      first-dealer:
        says: The players [[cut]], and the best [[put card|put-card]] deals first.
        authority: [cotton 131]
  - passages: [holme-put-1]
    rules:
      deal:
        says: Two play. Deal three cards each, one at a time. We use all 52, and let the deal alternate.
        authority: [holme-put-1, conjecture]
  - passages: [holme-put-2]
    rules:
      end:
        says: The game is five points, or one put seen and won.
        authority: [holme-put-2]
      put:
        says: A player who likes the cards may [[put]], challenging the other to play for the whole game. We ask the non-dealer and then the dealer, before the first lead.
        authority: [holme-put-2, conjecture]
        arranged: {deck: 3S 2C 2D AS 4H KD, moves: [put]}
      refuse:
        says: If the other will not [[see]] a put, the putter scores 1 and the deal is over.
        authority: [holme-put-2]
    cruxes:
      who-puts:
        question: Who may put?
        rules: [put]
        evidence: >-
          Holme gives the right to “he that hath a good game”. In the same sentence Cotton
          (p. 131) gives it to the eldest hand. Later accounts are reported to let a player put
          at any lead. We follow Holme.
        cotton: eldest
        readings:
          either:
            label: Either (Holme)
            says: Either player may put, before the first lead.
            authority: [holme-put-2]
          eldest:
            label: The eldest (Cotton)
            says: Only the non-dealer may put, before the first lead.
            authority: [cotton 131]
          any-lead:
            label: Whoever leads
            says: Whoever is about to lead to any trick may put.
            authority: [wikipedia, conjecture]
  - passages: [holme-put-3]
    rules:
      see:
        says: If the put is seen, the cards are played.
        authority: [holme-put-3]
      whole-game:
        says: After a put is seen, whoever takes two tricks wins the whole game, whatever the score.
        authority: [holme-put-3]
      two-ties:
        says: We give nothing after a put for one trick and two ties.
        authority: [holme-put-3, conjecture]
        arranged:
          deck: 3S AC 9H 9D 5D 5S
          moves: [put, see, 3S, AC, 9H, 9D, 5D, 5S]
    cruxes:
      one-and-two-ties:
        question: Does one trick win a put, if the other two are tied?
        rules: [two-ties]
        arranged: {deck: 3S AC 9H 9D 5D 5S, moves: [put, see, 3S, AC, 9H, 9D]}
        evidence: >-
          Holme and Cotton (p. 131) both ask for two tricks, and neither mentions this case.
          Later accounts are reported to let the one trick win. We keep to the letter.
        readings:
          void:
            label: "No"
            says: Nobody scores.
            authority: [holme-put-3, cotton 131]
          wins:
            label: "Yes"
            says: The one trick wins the game.
            authority: [wikipedia]
  - rules:
      play:
        says: We let the non-dealer lead, and then the winner of each trick. Any card may be played, and there are no trumps. We stop when one player has two tricks.
        authority: [conjecture]
      tie:
        says: A trick may be tied. We take this to mean two cards of one rank, and let the same player lead again.
        authority: [cotton 132, conjecture]
      trick-and-tie:
        says: With a trick each and the third tied, neither scores. We treat three ties likewise.
        authority: [cotton 131-132, conjecture]
      no-put:
        says: If nobody puts, whoever takes more tricks wins the deal. We make that worth 1.
        authority: [cotton 132, conjecture]
  - passages: [holme-put-4]
    rules:
      rank:
        says: The higher card takes the trick. The [[Trey]] is best, then the [[Deuce]], the Ace, the King, and so down to the Four.
        authority: [holme-put-4, cotton 132]
    cruxes:
      put-rank:
        question: Which is the best card?
        rules: [rank]
        evidence: >-
          Holme names the “Ace, duce, and Trey” as the best, without saying that this is their
          order. Cotton (p. 132) expressly puts the Trey first and the Ace third.
        closest: ace-high
        readings:
          trey-high:
            label: The Trey (Cotton)
            says: The order is Trey, Deuce, Ace, King.
            authority: [cotton 132]
          ace-high:
            label: The Ace
            says: The order is Ace, Deuce, Trey, King, as Holme lists them.
            authority: [holme-put-4]
