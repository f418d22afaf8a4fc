title: Lanterloo
family: cards
sections: [holme-lanterloo]
summary: Up to ten play for a pool, five cards each. Take a trick or be loo'd.
caution: >-
  The play of the cards is Holme's, but the staking is largely reconstruction. It joins parts of
  Cotton's two ways of playing, and is not exactly either.
introduction: >-
  Holme abridges the first of Cotton's two ways (pp. 144–146), in which
  tricks are chalked up over five deals
  and paid at the end. Our copy gives the deal, the loo and the flush, but is silent on how the
  pool begins, what a trick wins, and whether a player may stay out. We take the passing from
  Cotton's first way, and the dealer's stake and payment after each deal from his second
  (p. 147).
how_to_play:
  equipment: From three to ten players, a full pack, and about 50 [[counters|counter]] each. Aces are high.
  set_up: Deal five each, and turn up the next card for [[trumps|trump]]. The dealer puts 5 into the pool.
  steps:
    - "**Play or pass.** If the dealer's left plays, all must. If he passes, each of the others plays or drops out, and then he chooses last. A lone player takes the pool."
    - "**Show a [[flush]].** Five of one suit takes the whole pool without play, and loos everyone else who is in. Of two, the elder wins."
    - "**Otherwise play five [[tricks|trick]].** The eldest who is in leads. Follow suit if you can; the highest trump wins, or else the highest of the suit led. Each trick takes a fifth of the pool."
    - "**Pay the [[loo]].** Whoever played and took no trick puts 5 into the next pool."
    - "**Deal again**, to the left. When each has dealt, share out what is left; the richest wins."
  scoring:
    - {what: Dealing, worth: Pay 5 into the pool}
    - {what: Each trick, worth: Take a fifth of the pool}
    - {what: A flush, worth: "Take the pool, and loo the others who are in"}
    - {what: Being the only one to play, worth: Take the pool}
    - what: Being loo'd
      worth: Pay 5 into the next pool
      under: {loo-price.pool: Pay as much as the pool held (500 at most) into the next}
  example: >-
    The pool is 10, and three are in. Anne takes two tricks and 4 counters, and Ben three tricks
    and 6. Cicely is loo'd and pays 5, so with the dealer's stake the next pool is 10 again.
  differs: >-
    Later loo has Pam, the Knave of clubs, as its top trump, lets players change cards, and
    obliges them to trump or to head the trick. None of that is here, and a flush in trumps is
    no better than another.
lesson: [stake, passing, follow, trick, trick-share, loo, flush]
rows:
  - passages: [holme-lanterloo-1]
    rules:
      first-dealer:
        says: "The players [[cut]], and the best [[put card|put-card]] deals first: Three, Two, Ace, King, and so down."
        authority: [holme-lanterloo-1, cotton 144]
      deal:
        says: Three or more play, with five cards each. The pack will serve ten. We deal one at a time.
        authority: [holme-lanterloo-1, cotton 144, conjecture]
    cruxes:
      pack:
        question: Is the whole pack used?
        rules: [deal]
        evidence: >-
          Our copy is silent. Cotton (p. 144) lets from three to six players lay out the Threes
          to Sevens, so as to be loo'd less often, or keep the whole pack. He does not mention
          the Twos, so they stay in.
        readings:
          full:
            label: 52 cards
            says: The whole pack is used.
            authority: [cotton 144]
          short:
            label: 32 cards
            says: The Threes to Sevens are left out. It serves six players at most.
            authority: [cotton 144]
  - rules:
      stake:
        says: The dealer puts 5 into the pool, a counter for each of his cards.
        authority: [cotton 147]
      passing:
        says: >-
          The [[eldest hand|eldest-hand]] may [[pass]]. The others then play or drop out in turn,
          and he chooses last. We infer that if he plays at once, all must.
        authority: [cotton 144-145, cotton 147, conjecture]
      unopposed:
        says: We give the pool to a lone player without play. If nobody plays, it stays for the next deal.
        authority: [conjecture]
    cruxes:
      passing:
        question: Who may stay out?
        rules: [passing]
        evidence: >-
          Our copy is silent. Cotton says twice (pp. 145, 147) that the rest may choose if the
          eldest passes, which suggests that they may not if he plays. In later loo each
          chooses freely.
        closest: none
        cotton: eldest-binds
        readings:
          eldest-binds:
            label: If the eldest passes (Cotton)
            says: If the eldest plays, all must. If he passes, each chooses, and he last.
            authority: [cotton 144-145, conjecture]
          free:
            label: Anyone
            says: Each in turn plays or drops out, once.
            authority: [conjecture]
          none:
            label: Nobody (Holme)
            says: Everyone plays every deal.
            authority: [holme-lanterloo-3]
  - passages: [holme-lanterloo-2]
    rules:
      trump:
        says: The next card is turned up for [[trumps|trump]]. We let nobody take it.
        authority: [holme-lanterloo-2, cotton 144, conjecture]
      lead:
        says: We have the eldest who is in [[lead]] first, and then the winner of each trick.
        authority: [conjecture]
      trick:
        says: The highest trump wins the [[trick]], or else the highest card of the suit led. Aces are high.
        authority: [holme-lanterloo-2, cotton 145]
      trick-share:
        says: The pool is divided by tricks, a fifth for each. We pay for each as it is won.
        authority: [cotton 147, conjecture]
  - passages: [holme-lanterloo-3]
    rules:
      follow:
        says: "You must not [[revoke]]: follow suit if you can. If you cannot, play any card."
        authority: [holme-lanterloo-3]
      loo:
        says: Whoever plays and takes no trick is [[loo'd|loo]], and pays 5, the price of his five cards. We put it into the next deal's pool.
        authority: [holme-lanterloo-3, cotton 145, conjecture]
    cruxes:
      loo-price:
        question: What does a loo cost?
        rules: [loo]
        evidence: >-
          Holme charges the price of five cards, as Cotton does in his first way (p. 145). In his
          second (p. 147) the loo'd player ends by laying down as much as was on the board
          before, however great the sum. The pool can then multiply at every deal.
        readings:
          five:
            label: 5 (Holme)
            says: A loo costs 5.
            authority: [holme-lanterloo-3, cotton 145]
          pool:
            label: The pool (Cotton's second way)
            says: A loo costs as much as the pool just played for. We set a limit of 500.
            authority: [cotton 147, conjecture]
  - passages: [holme-lanterloo-4]
    rules:
      flush:
        says: A player who is in with five of one suit [[sweeps the board|sweep-the-board]] without play, and loos all the others who are in.
        authority: [holme-lanterloo-4, cotton 146]
  - passages: [holme-lanterloo-5]
    rules:
      two-flushes:
        says: Of two flushes the elder wins, whatever their suits. We loo the other with the rest.
        authority: [holme-lanterloo-5, cotton 146, conjecture]
        arranged:
          players: 3
          deck: 2C QH AH 3C 3H KH 4C AS JH 6C 9C TH 7C 8C 9H 5H
          moves: [play]
  - rules:
      last-pool:
        says: We share equally whatever is in the pool after the last deal, odd counters going round from the eldest hand.
        authority: [conjecture]
      end:
        says: We pass the deal to the left. After an agreed number of deals, one each by default, whoever has gained most wins.
        authority: [conjecture]
