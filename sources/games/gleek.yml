title: Gleek
family: cards
sections: [holme-gleek]
summary: Three players buy the stock, bet on their best suit, and play for Tib and Tom.
introduction: >-
  Holme abridges Cotton so tightly that he leaves out the gleeks that name the game, and the
  betting on the ruff. We follow Holme where he can be played and fill the gaps from Cotton.
  The scoring is fairly sure; the details of the bidding and vying are reconstructed.
how_to_play:
  equipment: Three players, a pack without its Twos and Threes, and about 100 counters each.
  set_up: Deal twelve each, by fours. Turn up the next card for [[trumps|trump]]; the other seven are the [[stock]].
  steps:
    - "**Pay the dealer** if the turned card is an Ace (4 from each), Four (8), Five (10) or Six (12)."
    - "**Bid for the stock.** The dealer's left opens at 12; raise by 1, up to 24, or pass for good. The buyer pays half to each opponent, takes the seven cards and lays out any seven but the four top trumps."
    - "**Vie the [[ruff]]**, your best suit by pips (Ace 11, coat cards 10). Pass, or vie 4; then see, revie by 2 (up to 16), or drop out. The best ruff still in takes from each what each last agreed to, or 1 from one who never did. Four Aces beat any ruff. If the others both pass, the dealer may instead double the next deal's ruff."
    - "**Claim from each opponent** for four Aces, Kings, Queens or Knaves (8, 6, 4, 2), for three (4, 3, 2, 1), and for the Four, Five and Six of trumps (4, 5, 6)."
    - "**Play twelve [[tricks|trick]].** The dealer's left leads. Follow suit if you can; the highest trump wins, or else the highest of the suit led."
    - "**Count** 3 a trick, and for trumps held or turned by you: [[Tib]] (Ace) 15, [[Tom]] (Knave) 9, King 3, Queen 3. Win or lose a counter for each point above or below 22. When each has dealt, the richest wins."
  scoring:
    - {what: Tib turned, worth: 4 from each, under: {turned-four.tiddy: Nothing}}
    - {what: "Tiddy, Towser, Tumbler turned", worth: "8, 10, 12 from each", under: {turned-four.tiddy: "4, 10, 12 from each"}}
    - {what: "Tiddy, Towser, Tumbler held", worth: "4, 5, 6 from each", under: {turned-four.tiddy: "2, 5, 6 from each"}}
    - {what: The ruff, worth: "As vied, or 1 from each", under: {ruff-stake.flat: 1 from each}}
    - {what: "Four Aces, Kings, Queens, Knaves", worth: "8, 6, 4, 2 from each"}
    - {what: Three of the same, worth: "4, 3, 2, 1 from each", under: {gleeks.unpaid: Nothing}}
    - {what: "Tib, Tom, King, Queen; each trick", worth: "Count 15, 9, 3, 3; and 3"}
    - {what: Each point over or under 22, worth: 1 counter, under: {card-rate.twelve: 12 counters}}
  example: >-
    Hearts are trumps. Anne holds A♥ and K♥ and takes five tricks: 15 + 3 + 15 is 33, so she
    wins 11. Ben holds J♥ and takes three: 18, so he loses 4. Cicely holds Q♥ and takes four:
    15, so she loses 7.
  differs: >-
    Gleek has no modern form. Unlike most trick games, it pays for high trumps held, even if
    they are captured. A ruff is a suit to bet on, not the act of trumping.
lesson: [turned-card, stock-price, vie, gleek, follow, trick, tib, twenty-two]
rows:
  - passages: [holme-gleek-1]
    rules:
      pack:
        says: Three play, for [[counters|counter]], with 44 cards. The Twos and Threes are left out.
        authority: [holme-gleek-1]
        shown_by: deal
  - rules:
      first-dealer:
        says: The players [[cut]], and the lowest card deals first.
        authority: [cotton 90]
  - passages: [holme-gleek-2]
    rules:
      deal:
        says: Deal twelve cards each, four at a time. Eight are left for the [[stock]].
        authority: [holme-gleek-2]
      turned-card:
        says: The top card of the stock is turned up for trumps. It is the dealer's, but is never played.
        authority: [holme-gleek-2, cotton 91-92]
      turned-four:
        says: If it is [[Tib]], the Ace, each opponent pays the dealer 4.
        authority: [holme-gleek-2]
    cruxes:
      turned-four:
        question: Which turned card pays four?
        rules: [turned-four, tiddy]
        evidence: >-
          Holme has “Tibb”. In the same sentence Cotton (p. 90) has Tiddy, the Four, and
          Cotgrave is reported to reckon Tiddy's four as two from each player. Holme has
          probably miscopied, but his rule can be played and agrees with the rest of his text,
          so it stands.
        cotton: tiddy
        readings:
          tib:
            label: Tib (Holme)
            says: Tib turned takes 4 from each. Tiddy takes 4 from each held, and 8 turned.
            authority: [holme-gleek-2]
          tiddy:
            label: Tiddy (Cotton)
            says: Tib turned takes nothing. Tiddy takes 4 from each turned, and 2 held.
            authority: [cotton 90, cotgrave]
  - passages: [holme-gleek-3]
    rules:
      tib:
        says: The Ace of trumps, [[Tib]], counts 15 to its holder. It must win a trick, worth 3 more, which makes the 18.
        authority: [holme-gleek-3, cotton 90]
  - passages: [holme-gleek-4]
    rules:
      tom:
        says: The Knave of trumps, [[Tom]], counts 9 to its holder, whoever wins it in play.
        authority: [holme-gleek-4, cotton 95]
  - passages: [holme-gleek-5]
    rules:
      tiddy:
        says: Whoever holds [[Tiddy]], the Four of trumps, takes 4 before the play. That it is 4 from each opponent is our guess.
        authority: [holme-gleek-5, cotton 90-91, conjecture]
      towser-tumbler:
        says: Likewise [[Towser]], the Five, takes 5 from each, and [[Tumbler]], the Six, takes 6.
        authority: [holme-gleek-5, cotton 91, conjecture]
      turned-double:
        says: "Turned up, these three pay the dealer double: 8, 10 or 12 from each. We do not apply “all double” to Tib or Tom."
        authority: [holme-gleek-5, conjecture]
  - passages: [holme-gleek-6]
    rules:
      king-queen:
        says: The King and Queen of trumps count 3 each to their holders.
        authority: [holme-gleek-6]
  - rules:
      turned-honour:
        says: Tib turned up counts 15 to the dealer after the play. We treat Tom, the King and the Queen in the same way.
        authority: [cotton 91, conjecture]
  - passages: [holme-gleek-7]
    rules:
      bid:
        says: >-
          The seven cards left are auctioned. The [[eldest hand|eldest-hand]] opens at 12, and we
          take it that he must. Each in turn then bids 1 more, or passes for good.
        authority: [holme-gleek-7, cotton 91, conjecture]
      stock-price:
        says: The buyer pays half the bid to each opponent. An odd counter goes to the eldest hand or, if he is the buyer, to the next.
        authority: [cotton 91, holme-gleek-7, conjecture]
        departs: Holme has the buyer give 8 to each, whatever was bid.
      exchange:
        says: The buyer takes in the seven cards, then lays out seven, face down.
        authority: [holme-gleek-7, cotton 91]
    cruxes:
      stock-price:
        question: What does the stock cost?
        rules: [stock-price, bid]
        evidence: >-
          Holme says that the highest bidder takes the stock and gives 8 counters to each player.
          Cotton (p. 91) has the same 8, but only as an example in which the bidding has reached
          16. A fixed price would leave nothing to bid for, so we follow Cotton.
        closest: eight
        cotton: bid
        readings:
          bid:
            label: The bid (Cotton)
            says: The highest bidder pays half the bid to each.
            authority: [cotton 91]
          eight:
            label: 8 to each (Holme)
            says: The first who is willing buys it for 16. If none is, the eldest hand must.
            authority: [holme-gleek-7, conjecture]
  - rules:
      bid-limit:
        says: The bidding stops at 24.
        authority: [conjecture]
        arranged: {moves: [bid 12, bid 13, bid 14, bid 15, bid 16, bid 17, bid 18, bid 19, bid 20, bid 21, bid 22, bid 23, bid 24]}
      keep-honours:
        says: The buyer may not lay out the Ace, King, Queen or Knave of trumps. This keeps the three counts adding up to 66.
        authority: [conjecture]
  - passages: [holme-gleek-8]
    rules:
      ruff:
        says: >-
          The [[ruff]] goes to whoever has most of one suit. Cotton's ruffs of thirty to fifty
          show that pips are counted. We count the Ace 11 and give a tie to the elder.
        authority: [holme-gleek-8, cotton 94, conjecture]
      four-aces:
        says: Four Aces beat any ruff.
        authority: [holme-gleek-8]
      vie:
        says: >-
          In turn, pass for good or [[vie]], which makes the stake 4. After a vie, drop out,
          [[see]], or revie by 2, up to 16. The steps are ours, built to fit Cotton's example. So is
          the limit: he lets the stake go higher.
        authority: [cotton 92-93, conjecture]
      ruff-stake:
        says: The best ruff still in takes from each opponent the last stake that he accepted, or 1 if he accepted none.
        authority: [cotton 92-93, holme-gleek-8]
        departs: Holme gives the ruff a fixed value of 1.
      double-ruff:
        says: >-
          If the other two pass, the dealer may take 1 from each, or [[double]]: nothing is paid,
          and the next deal's ruff pays twice over. We allow no more than twice, and no doubling
          in the last deal.
        authority: [cotton 93, conjecture]
    cruxes:
      ruff-stake:
        question: What is the ruff worth?
        rules: [ruff-stake]
        evidence: >-
          Our copy has “which is I”, that is, 1. Cotton (pp. 92–93) describes a round of betting
          in which a player who will not vie pays one unit. Holme's figure looks like that least
          stake with the betting left out.
        closest: flat
        cotton: vied
        readings:
          vied:
            label: Vied for (Cotton)
            says: The players bet on it.
            authority: [cotton 92-93]
          flat:
            label: Always 1 (Holme)
            says: There is no betting. The best ruff takes 1 from each.
            authority: [holme-gleek-8]
  - passages: [holme-gleek-9]
    rules:
      mournival:
        says: "A [[mournival]] takes from each opponent: Aces 8, Kings 6, Queens 4, Knaves 2. Every player is paid for every set held."
        authority: [holme-gleek-9, cotton 94]
  - rules:
      gleek:
        says: "Three of a kind, a [[gleek]], takes half as much: Aces 4, Kings 3, Queens 2, Knaves 1."
        authority: [cotton 94]
    cruxes:
      gleeks:
        question: Are gleeks paid?
        rules: [gleek]
        evidence: >-
          Our copy gives the mournivals and stops. Cotton (p. 94) goes straight on to the gleeks,
          and the game is named after them.
        closest: unpaid
        cotton: paid
        readings:
          paid:
            label: Paid (Cotton)
            says: Three of a kind is paid.
            authority: [cotton 94]
          unpaid:
            label: Unpaid (Holme)
            says: Only four of a kind is paid.
            authority: [holme-gleek-9]
  - comment: Neither writer gives the rules of play at Gleek. We borrow those of Ruff and Whist.
    rules:
      lead:
        says: The eldest hand [[leads|lead]] to the first trick, and the winner of each trick to the next.
        authority: [conjecture]
      follow:
        says: You must [[follow suit|follow-suit]] if you can. If you cannot, play any card.
        authority: [conjecture, cotton 115]
      trick:
        says: The highest trump wins the [[trick]], or else the highest card of the suit led. Aces are high.
        authority: [conjecture, cotton 116]
  - passages: [holme-gleek-10]
    rules:
      count:
        says: After the play, count 1 for each card won, which is 3 a trick, and add your [[honours]]. The four honours come to 30.
        authority: [holme-gleek-10, cotton 95]
      twenty-two:
        says: >-
          Win a counter for each point above 22, or lose one for each below. With only your
          [[own cards|own-cards]], twelve, you lose 10.
        authority: [holme-gleek-10, cotton 94-95]
        departs: Holme gives 12 counters for every card above 22.
    cruxes:
      card-rate:
        question: What is each point worth?
        rules: [twenty-two]
        evidence: >-
          Holme pays “12 counters for euery card” above 22, yet ten cards short loses only 10.
          Cotton (p. 95) pays one unit each way. The 12 may come from counters being priced by
          the dozen; at that rate it would swamp every other payment.
        closest: twelve
        cotton: one
        readings:
          one:
            label: 1 counter (Cotton)
            says: One counter a point, won or lost.
            authority: [cotton 95]
          twelve:
            label: 12 counters (Holme)
            says: Twelve counters a point. We charge losses at the same rate, so that the payments balance.
            authority: [holme-gleek-10, conjecture]
  - rules:
      end:
        says: The deal passes to the left. After an agreed number of deals, one each by default, whoever has gained most wins.
        authority: [conjecture]
