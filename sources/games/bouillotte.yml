title: Bouillotte
family: cards
sections: [journal-bouillotte]
summary: A quick French betting game. Three cards each, one turned up, and nerve.
introduction: >-
  The Journal gives the pack and the winning hands clearly, but only sketches the betting.
  The size and limit of the bets are ours.
how_to_play:
  equipment: >-
    Three to five players and some counters. Four players use A K Q 9 8 of each suit; five add
    the Knaves; three leave out the Queens.
  set_up: Each player puts one counter in the [[pot]]. The player on the dealer's left speaks first.
  steps:
    - "**Bet blind**, or pass. If anyone bets, each must [[see]] the bet, [[raise]] it by 1, or drop out. A round stops at 4."
    - "**Deal** three cards to every seat, and turn up one more, the [[retourné|retourne]]."
    - "**Bet again**, now with no passing, until all who are left have paid the same. If only one is left, that player takes the pot."
    - "**Show.** The best [[brélan|brelan]] wins: four of a kind with the retourné, then three in hand, then a pair that matches the retourné. Each brélan still in also takes 1 from every opponent, or 2 for four of a kind."
    - "**With no brélan**, add up each suit in all the hands and the retourné (Ace 11, coat cards 10). Of those still in, whoever has the highest card of the best suit wins."
    - "**Pass the deal** to the left. When each has dealt, the richest wins."
  scoring:
    - {what: Four of a kind with the retourné, worth: "Best hand; 2 from each"}
    - {what: Three in hand, worth: "Second best; 1 from each", under: {brelan-order.turn-up: "Third best; 1 from each"}}
    - {what: A pair with the retourné, worth: "Third best; 1 from each", under: {brelan-order.turn-up: "Second best; 1 from each"}}
    - {what: No brélan, worth: Top live card of the best suit wins, under: {point-winner.own-pips: Most pips in hand wins}}
  example: >-
    The retourné is 8♥. Anne has A♠ K♠ 9♦, Ben Q♥ 9♥ 8♣, Davy A♦ K♣ 8♠, and Cicely has dropped
    out with A♥ K♥ Q♣. Nobody has a brélan. Hearts add up to 48, the most. Cicely's Ace is dead,
    so Ben's Queen takes the pot.
  differs: >-
    It is not poker. A pair by itself, a flush and a straight are worth nothing, and the cards
    of those who dropped out help to decide the winner.
lesson: [ante, blind-raise, retourne, betting, brelan, side-payment, point]
rows:
  - passages: [journal-bouillotte-1, journal-bouillotte-2]
    rules:
      pack:
        says: >-
          Three to five play. Four use the Ace, King, Queen, Nine and Eight of each suit: 20
          cards. Three leave out the Queens, which makes 16, fewer than the heading allows.
        authority: [journal-bouillotte-1, journal-bouillotte-2]
        shown_by: deal
      five-pack:
        says: Five players add the Knaves, making 24.
        authority: [emendation, journal-bouillotte-2, pagat]
        shown_by: deal
        departs: The Journal keeps the Knaves only for more than five.
    cruxes:
      five-pack:
        question: Do five players use the Knaves?
        rules: [five-pack]
        matters_with: {players: 5}
        evidence: >-
          The Journal allows five players at most, yet keeps the Knaves only if “>5” play. As
          written, its pack of 24 would never be used. Other accounts are reported to add the
          Knaves for five.
        closest: literal
        readings:
          five:
            label: Yes, 24 cards
            says: Five players use 24 cards.
            authority: [emendation, pagat]
          literal:
            label: No, 20 cards
            says: Five players use the same 20 cards as four.
            authority: [journal-bouillotte-2]
  - passages: [journal-bouillotte-3]
    rules:
      order:
        says: The Ace is the highest card, and play goes to the left. We begin each round at the dealer's left.
        authority: [journal-bouillotte-3, conjecture]
        shown_by: betting
  - passages: [journal-bouillotte-4]
    rules:
      first-dealer:
        says: The players draw cards for their choice of seat, and whoever draws the King deals. Here the seats are shown as they stand after the draw.
        authority: [journal-bouillotte-4]
  - passages: [journal-bouillotte-5]
    rules:
      ante:
        says: Each player puts one counter in the [[pot]].
        authority: [journal-bouillotte-5]
  - passages: [journal-bouillotte-6]
    rules:
      blind-raise:
        says: >-
          Before any card is dealt, anyone may bet, and whoever will not [[see]] the bet drops
          out. We allow a player to pass, and to come in again if another bets.
        authority: [journal-bouillotte-6, conjecture]
    cruxes:
      blind-raise:
        question: Is there betting before the deal?
        rules: [blind-raise]
        evidence: >-
          “On play round” is obscure, and might only describe the betting that follows the deal.
          But the sentence stands before the deal, and the *Britannica* of 1911 is reported to
          put a raise there too.
        readings:
          blind:
            label: Yes, blind
            says: There is a round of betting before the cards are dealt.
            authority: [journal-bouillotte-6, britannica-1911]
          none:
            label: No
            says: The only betting comes after the deal.
            authority: [conjecture]
  - passages: [journal-bouillotte-7]
    rules:
      deal:
        says: Deal three cards each. We deal them singly, and to those who are already out as well; their cards are dead.
        authority: [journal-bouillotte-7, conjecture]
      retourne:
        says: The next card, the [[retourné|retourne]], is turned up for all to use.
        authority: [journal-bouillotte-7]
  - passages: [journal-bouillotte-8]
    rules:
      betting:
        says: Now nobody may pass. In turn, bet, see the bet (call), raise it, or drop out.
        authority: [journal-bouillotte-8]
  - rules:
      bet-limit:
        says: A bet or raise is one counter, and a round stops at four.
        authority: [conjecture]
      last-in:
        says: If all but one drop out, that player takes the pot.
        authority: [conjecture]
  - passages: [journal-bouillotte-9]
    rules:
      showdown:
        says: The hands are shown. We take the deciding call to be the one that brings everyone still in to the same stake.
        authority: [journal-bouillotte-9, conjecture]
  - passages: [journal-bouillotte-10, journal-bouillotte-11]
    rules:
      brelan:
        says: >-
          The best [[brélan|brelan]] takes the pot. First comes three in hand matching the
          retourné; then any three in hand; then a pair matching the retourné. Between two of
          the same kind, the higher rank wins.
        authority: [journal-bouillotte-10, journal-bouillotte-11]
    cruxes:
      brelan-order:
        question: Which is better, three in hand or a pair with the retourné?
        rules: [brelan]
        evidence: >-
          The numbered list puts the pair with the retourné last. The next sentence says that the
          best brélan “matches the turn up”. Both are true if that sentence means four of a kind,
          so we follow the list.
        readings:
          list:
            label: Three in hand
            says: Three in hand beats a pair with the retourné.
            authority: [journal-bouillotte-10]
          turn-up:
            label: The pair
            says: Any brélan that uses the retourné beats one that does not.
            authority: [journal-bouillotte-11]
  - passages: [journal-bouillotte-12]
    rules:
      side-payment:
        says: >-
          Every brélan, winning or not, takes 1 from each opponent, or 2 if it is four of a kind.
          We let only those still in collect, and make those who dropped out pay.
        authority: [journal-bouillotte-12, conjecture]
  - passages: [journal-bouillotte-13]
    rules:
      suit-count:
        says: If nobody still in has a brélan, add up each suit over all the hands, dead ones too, and the retourné. Aces are 11 and coat cards 10.
        authority: [journal-bouillotte-13]
  - passages: [journal-bouillotte-14]
    rules:
      point:
        says: >-
          Of those still in, whoever holds the highest card of the best suit wins. We skip a suit
          that none of them holds, and between equal suits favour the holder nearer the dealer's left.
        authority: [journal-bouillotte-14, conjecture]
    cruxes:
      point-winner:
        question: With no brélan, who wins?
        rules: [point]
        evidence: >-
          The Journal adds up the suits across the whole table. The *Britannica* of 1911 is
          reported to give the pot simply to the hand with most pips.
        readings:
          best-suit:
            label: Best suit (Journal)
            says: The highest live card of the best suit.
            authority: [journal-bouillotte-14]
          own-pips:
            label: Most pips (Britannica)
            says: The three cards with the highest total; a tie goes to the player nearer the dealer's left.
            authority: [britannica-1911, conjecture]
  - rules:
      end:
        says: The deal passes to the left. After an agreed number of deals, one each by default, whoever has gained most wins.
        authority: [conjecture]
