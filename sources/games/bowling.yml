title: Bowling
family: balls
sections: [holme-bowling]
summary: Biased bowls and a jack, on the green, the bare, the alley or the hall table.
caution: >-
  This game is a reconstruction. Neither our copy of Holme nor Cotton gives a single rule of
  play. Cite this page for what Holme says about bowling, and not for how a game was scored.
introduction: >-
  Holme names four places to bowl, warns against the cheats who haunt them, and laughs at the
  players, mostly in Cotton's words. From this we know that bowls might be biased, that they were
  aimed at a [[mistress]], and that they knocked each other away. The leading of the [[jack]]
  comes from laws said to date from 1670, which we know only at second hand. The number of bowls,
  the scoring, and every size and speed are ours, after the later game. There are no pins.
see_also: [bowls-1670]
how_to_play:
  equipment: Two players, two [[bowls|bowl]] each, a [[jack]], and a ground.
  set_up: >-
    Throw a die each; the higher leads.
  diagrams:
    - caption: >-
        A bare. White aims to the left of the jack, and the bias brings the bowl round as it slows.
        The bowls are drawn much larger than life.
      position: 33000,6000 / - / 35000,8000 / 1
      marks:
        - bowl 4270 -300 right
        - trig|trig @ 2000,6500 > 3000,9500
        - bias|bias @ 20000,5000 > 18000,2000
        - jack|jack @ 33100,5700 > 35000,2200
        - over and wide|short-over-wide @ 35000,8400 > 34700,10700
  steps:
    - "**Lead the jack** from the [[trig]], at least thirty yards: beyond the line. If it falls short or runs off, your adversary leads instead."
    - "**Bowl in turn**, the leader first, until each has bowled twice."
    - "**Allow for the [[bias]].** Choose the hand to which your bowl will turn, and aim about four degrees to the other side."
    - "**Knock away** your adversary's bowl, or the jack, if you can. A bowl that leaves the ground is dead."
    - "**Score one [[cast]]** for each of your bowls that is nearer the jack than any of your adversary's. The winner leads next, and five casts win."
  scoring:
    - {what: "Your bowls nearer the jack than any other", worth: 1 cast each, under: {casts.one-an-end: 1 cast in all}}
    - {what: "Nearest bowls level, or the jack knocked off", worth: Nothing}
    - {what: Game, worth: 5 casts}
  example: >-
    Anne's bowls lie 30 and 90 cm from the jack, and Ben's 110 and 140. Both of hers are nearer
    than his best, so she scores two.
  differs: >-
    It is close to lawn bowls, and that is partly because we have filled its gaps from the later
    game. There is no ditch or marked rink. Our grounds are all level, though Holme's rose and fell.
lesson: [jack, lead-lost, bias, knock, dead-bowl, casts]
rows:
  - passages: [holme-bowling-1]
    comment: The [[rooks|rook-cheat]] are cheats. Holme takes the jest about time, money and curses from Cotton (p. 49).
  - passages: [holme-bowling-2, holme-bowling-3, holme-bowling-4, holme-bowling-5]
    rules:
      ground:
        says: >-
          Bowl on a [[green]], a [[bare|bares]], an [[alley]] or a table. We make the open grounds 40 by
          12 metres, with the trig 2 metres from one end. Our bowls are 12 cm across, and lose
          300 mm a second from their speed each second. The jack is half as wide and a fifth as heavy.
        authority: [holme-bowling-2, holme-bowling-3, holme-bowling-4, holme-bowling-5, conjecture]
        shown_by: bowl
    cruxes:
      ground:
        question: Where do you bowl?
        rules: [ground]
        arranged: {position: "- / - / -"}
        evidence: >-
          These are four places, and not rival readings. Our copy breaks off where it should match a
          bowl to each. Cotton (p. 48) gives biased bowls to open ground, round ones to level
          greens, and flat ones to alleys; he has no table. We begin on the bare because Holme
          speaks of bowls that are “wrong biassed”.
        readings:
          biased:
            label: On a bare, with biased bowls
            says: Each bowl curves to the hand that you choose.
            authority: [holme-bowling-3, cotton 48]
          round:
            label: On a green, with round bowls
            says: The bowls run straight.
            authority: [holme-bowling-2, cotton 48]
          alley:
            label: In an alley
            says: We make it 3 metres wide, and let its flat bowls run straight.
            authority: [holme-bowling-4, cotton 48, conjecture]
          table:
            label: On a hall table
            says: We make it 5 metres by 90 cm, with straight-running [[bullets]] 32 mm across, and lengths of play an eighth of those outdoors.
            authority: [holme-bowling-5, conjecture]
  - passages: [holme-bowling-6]
    rules:
      bias:
        says: >-
          A biased bowl turns to one side. We let you choose the side, and make the curve tighten as
          the bowl slows, so that it ends about a fifteenth of its run aside. The jack has no bias,
          and our bowls lose theirs when they strike another.
        authority: [holme-bowling-10, cotton 48, conjecture]
        arranged: {position: "30000,6000 / - / -", moves: [bowl 4080 -270 right]}
  - passages: [holme-bowling-7]
    comment: Here, where the rules would come, Holme declines to give any. So does Cotton (p. 48).
  - rules:
      first-lead:
        says: The higher throw of a die is reported to have led the jack. We throw a tie again.
        authority: [bowls-1670, conjecture]
      jack:
        says: The leader sends out the jack, the small ball at which both will aim. It is reported to have been led from the trig, at least thirty yards (27.4 metres).
        authority: [bowls-1670]
        arranged: {position: "- / - / -", moves: [jack 4250 0]}
      lead-lost:
        says: A jack led off the ground is reported to have given the lead away. We treat one that stops short of thirty yards alike.
        authority: [bowls-1670, conjecture]
        arranged: {position: "- / - / -", moves: [jack 3700 0]}
      bowl:
        says: The leader is reported to have bowled first. We give each of two players two bowls, delivered in turn from the trig at up to 7 metres a second.
        authority: [britannica-1823, conjecture]
        arranged: {position: "30000,6000 / - / -", moves: [bowl 4070 270 left]}
      dead-bowl:
        says: A bowl that leaves the ground is dead. So is one left lying on the trig.
        authority: [conjecture]
        arranged: {position: "30000,6000 / - / -", moves: [bowl 4100 700 right]}
      jack-off:
        says: A jack knocked off the ground is reported to have made the end void. The same player leads again.
        authority: [bowls-1670]
        arranged: {readings: {ground: round}, position: "30000,6000 / - / 30000,7000 / 1", moves: [bowl 6000 0]}
  - passages: [holme-bowling-8, holme-bowling-9]
    rules:
      cries:
        says: You may cry “[[flee]], flee” or “short, short” while a bowl runs. It makes no difference.
        authority: [holme-bowling-9]
        arranged: {position: "30000,6000 / - / -", tried: "flee, flee"}
  - passages: [holme-bowling-10]
    comment: The moral shows the game. Most bowls are [[short, over or wide|short-over-wide]], and a few reach the mistress.
  - passages: [holme-bowling-11]
    rules:
      knock:
        says: A bowl may turn another, or the jack, out of place. We have them part with six tenths of the speed at which they met.
        authority: [holme-bowling-11, holme-bowling-10, conjecture]
        arranged: {readings: {ground: round}, position: "30000,6000 / - / 29500,6200 / 1", moves: [bowl 4160 30]}
  - rules:
      casts:
        says: Each bowl nearer the jack than the adversary's nearest live bowl scores one cast. We measure between centres.
        authority: [conjecture]
        arranged: {position: "30000,6000 / 30500,6300 / 28900,6000 30000,4800 / 1", moves: [bowl 4090 -270 right]}
      no-cast:
        says: If the two nearest bowls are exactly level, or all are dead, nobody scores.
        authority: [conjecture]
        arranged: {position: "30000,6000 / dead / dead dead / 1", moves: [bowl 4100 700 right]}
      next-end:
        says: The winner of an end leads the next. After an end with no score, the leader is the same.
        authority: [conjecture]
      end:
        says: Five casts win.
        authority: [conjecture]
      limit:
        says: After 100 ends, counting void ones and lost leads, the higher score wins.
        authority: [conjecture]
        shown_by: lead-lost
    cruxes:
      casts:
        question: How much can one end win?
        rules: [casts]
        arranged: {position: "30000,6000 / 30500,6300 / 28900,6000 30000,4800 / 1", moves: [bowl 4090 -270 right]}
        evidence: >-
          Neither witness speaks. We follow the later custom of counting every nearer bowl. The
          rival is the simplest game that the texts would bear.
        readings:
          each-nearer:
            label: One for each nearer bowl
            says: An end wins one cast or two.
            authority: [conjecture]
          one-an-end:
            label: One only
            says: The nearest bowl wins one cast.
            authority: [conjecture]
