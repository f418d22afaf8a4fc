title: Billiards
family: balls
sections: [holme-billiards]
summary: Pass the Port, then touch the King and leave him standing.
introduction: >-
  This is billiards before cannons and breaks: one ball a side, an ivory arch to go through, and
  an ivory pin to touch. Holme gives the furniture and seventeen Orders, which follow Cotton's
  almost word for word. From Cotton we take the contest for the lead and two points of scoring.
  The scoring is therefore secure. Neither gives a measurement, or says which face of the
  [[Port]] is its fore part. Every size and speed on our table is conjecture, and our balls have
  no spin. Each Order below is marked as enforced, impossible here, or a matter of manners.
how_to_play:
  equipment: >-
    Two players or two pairs, a ball and a [[Tack]] for each side, and a table with six
    [[hazards|hazard]], a [[Port]] and a [[King|king-billiards]].
  set_up: >-
    Each side plays a ball from the side [[ledge]] toward the King, and the nearer leads.
  diagrams:
    - caption: >-
        The table. White goes through the Port the way of the arrow, and runs on to touch the King.
      position: 2250,700,0 / 1500,1050,0 / 0
      marks:
        - strike -1070 0
        - King|king-billiards @ 400,720 > 520,930
        - Port|port @ 2000,630 > 2000,420
        - pass|pass-port @ 2130,720 > 2180,930
        - hazard|hazard @ 1200,50 > 1200,260
        - ledge|ledge @ 800,1400 > 800,1220
        - string|string @ 400,130 > 620,300
  steps:
    - "**[[String|string]] your ball** for your first stroke of each [[end]]: set it level with the King. The [[leader]] must not touch the far end."
    - "**Strike in turn**, one [[stroke]] each, from where your ball lies."
    - "**[[Pass|pass-port]] the Port:** get beyond it, and come back through it toward the King. Go through the wrong way and you are a [[Fornicator]], who must pass twice."
    - "**Then touch the King** so gently that he stands. That wins one [[cast]]; or two, if you have passed twice and your adversary not at all."
    - "**Or hazard your adversary:** drive the other ball into a hole, or make it throw down the King. That wins one, whether or not you have passed."
    - "**You lose one** if your ball throws down the King or is hazarded, if the Port falls, or if either ball flies off the table."
    - "**Any score closes the end.** Five casts win by daylight, and three by candle."
  scoring:
    - {what: "Touching the King, having passed", worth: Win 1}
    - {what: "The same, having passed twice to none", worth: Win 2}
    - {what: "Hazarding the other ball, or making it fell the King", worth: Win 1, under: {king-or-bell.bell: Win 1 for the hazard only}}
    - {what: A touch and a hazard at one stroke, worth: Win 2, under: {touch-and-hazard.one: Win 1}}
    - {what: Throwing down the King or the Port, worth: Lose 1, under: {king-or-bell.bell: Lose 1 for the Port only}}
    - {what: "Your own ball hazarded, or either off the table", worth: Lose 1}
    - {what: Touching the far end in leading, worth: Lose 1}
    - {what: Game, worth: "5 casts, or 3 by candle"}
  example: >-
    Anne leads to just beyond the Port. Ben tries to knock her away, and misses. Anne passes. Ben
    cannot hazard her, so he lies for a pass of his own. Anne rolls up to the King too briskly and
    throws him down: one cast to Ben.
  differs: >-
    There are no cannons and no breaks, and a miss costs nothing. Pocketing your own ball loses.
    The Port and King are closer to the hoop and peg of croquet than to anything on a modern table.
lesson: [string, pass, touch, knock-down, fornicator, hazard, own-ball]
rows:
  - passages: [holme-billiards-1, holme-billiards-2]
    comment: Holme begins as a herald, with a coat of arms that shows the game.
    rules:
      table:
        says: >-
          The table is oblong, covered in green cloth, and has a ledge. We make it 2.4 by 1.4
          metres and perfectly level, which Cotton (p. 24) says few were. Our cloth takes 300 mm a second
          from a ball's speed each second, and a ball comes off the ledge with six tenths of the
          speed that it brought against it.
        authority: [holme-billiards-2, cotton 23-24, conjecture]
        shown_by: stroke
  - passages: [holme-billiards-3]
    rules:
      holes:
        says: There are six hazards, at the corners and in the middle of each side. We let a ball drop when its centre comes within 54 mm of one's.
        authority: [holme-billiards-3, cotton 24, conjecture]
        shown_by: hazard
  - passages: [holme-billiards-4, holme-billiards-5]
    rules:
      king-and-port:
        says: >-
          The King stands near one end and the Port near the other. We set each on the middle
          line, 400 mm from its end, and give the Port an opening of 96 mm. Our King falls to a
          blow of more than 330 mm a second, and our Port to one of more than 1,500. Cotton's
          players (p. 26) also turned the Port with a ball, to hinder a pass; ours does not turn.
        authority: [holme-billiards-4, holme-billiards-5, cotton 26, conjecture]
        shown_by: touch
  - passages: [holme-billiards-6, holme-billiards-7]
    rules:
      stroke:
        says: >-
          Each side has one ball, and the sides strike in turn, from where their balls lie. We
          make the balls 52 mm across, colour one red with a spot, and allow a stroke any direction
          and a strength of 50 to 3,500 mm a second.
        authority: [holme-billiards-6, holme-billiards-7, cotton 25-27, conjecture]
        arranged: {position: "1500,1000,0 / 900,1200,0", moves: [strike 600 -230]}
  - passages: [holme-billiards-8]
    cruxes:
      king-or-bell:
        question: A King, or a bell?
        rules: [king-and-port]
        arranged: {position: "1000,700,1 / 900,1200,0", moves: [strike -800 0]}
        evidence: >-
          Holme and Cotton (p. 30) both know of tables with a bell, and both call it bungling
          play. Cotton gives the reason: whoever passes first need not fear for the end, since
          there is no art in touching something that cannot fall.
        readings:
          king:
            label: A King
            says: He falls if he is struck too hard.
            authority: [holme-billiards-4]
          bell:
            label: A bell
            says: It may be struck at any speed. We let the ball rebound from it as from a fixed pin.
            authority: [holme-billiards-8, cotton 30, conjecture]
  - rules:
      first-lead:
        says: >-
          For the first lead, each side plays from its own side ledge, level with the King, and
          the ball that stops nearer to him leads. We have each play alone, count a stroke as
          spoiled if it throws down a piece or loses the ball, and settle a tie by lot.
        authority: [cotton 26, conjecture]
      next-end:
        says: Any score closes the end. Both balls are taken up, all passes are forgotten, and the winner leads the next.
        authority: [conjecture]
  - passages: [holme-billiards-9]
    comment: Order 1 is enforced.
    rules:
      lead-end:
        says: >-
          If the leader's first stroke touches the end beyond the Port, the leader
          loses one. Throughout, we take losing one to mean that the adversary gains one.
        authority: [holme-billiards-9, cotton 26, conjecture]
        arranged: {position: "- / -", moves: [strike 1100 0 from 900]}
  - passages: [holme-billiards-10]
    comment: Order 2 is impossible to break here.
    rules:
      string:
        says: >-
          To string your ball is to set it level with the King, as a [[follower]] must who means to
          hit or pass. We have both sides start so in every end, 60 mm or more from King and ledge.
        authority: [holme-billiards-10, conjecture]
        arranged: {position: "- / -", moves: [strike 1040 -60 from 900]}
  - passages: [holme-billiards-11]
    comment: Order 3 is enforced.
    rules:
      pass:
        says: >-
          A ball that goes through the Port from its fore part has passed. That scores
          nothing in itself. We count the pass when the ball's centre is through, whoever struck it.
        authority: [holme-billiards-11, conjecture]
        arranged: {position: "2200,700,0 / 900,1200,0", moves: [strike -850 0]}
      touch:
        says: Having passed the Port, touch the King without throwing him down, and win one cast.
        authority: [holme-billiards-11]
        arranged: {position: "1000,700,1 / 900,1200,0", moves: [strike -620 0]}
    cruxes:
      port-way:
        question: Which way through the Port is a pass?
        rules: [pass]
        arranged: {position: "2200,700,0 / 900,1200,0", moves: [strike -850 0]}
        evidence: >-
          Neither witness says which face is the “fore part”. But the leader must be forbidden the
          far end because there is something to gain by lying near it, and at Trucks Cotton (p. 44)
          has a player lie close to the cushion in order to pass. Both suggest that one passes from
          beyond the Port. Against this, Order 2 imagines the follower passing at a single stroke
          from beside the King, which is then possible only off the far ledge.
        readings:
          toward-king:
            label: Toward the King
            says: Go beyond the Port, and come back through it.
            authority: [holme-billiards-9, cotton 44, conjecture]
          from-king:
            label: Away from the King
            says: Go through the Port on the way up the table.
            authority: [holme-billiards-10, conjecture]
  - passages: [holme-billiards-12]
    comment: Order 4 is enforced.
    rules:
      twice-past:
        says: >-
          The touch wins two if you have passed twice and your adversary has not
          passed. We go by how the balls stand at the moment of the touch.
        authority: [holme-billiards-12, conjecture]
        arranged: {position: "2200,700,1 / 900,1200,0", moves: [strike -1050 0]}
  - passages: [holme-billiards-13]
    comment: Order 5 is enforced.
    rules:
      unpassed:
        says: Until you have passed, touching the King scores nothing. You can still win by hazarding your adversary (Order 8).
        authority: [holme-billiards-13]
        arranged: {position: "800,700,0 / 900,1200,0", moves: [strike -500 0]}
  - passages: [holme-billiards-14]
    comment: Order 6 is enforced.
    rules:
      fornicator:
        says: >-
          A ball that goes through the back of the Port is a Fornicator, and must go through the fore part
          twice to count as passed. We never ask more than twice, however often it goes backward.
        authority: [holme-billiards-14, conjecture]
        arranged: {position: "1700,700,0 / 900,1200,0", moves: [strike 530 0]}
      pass-undone:
        says: >-
          A ball that has passed and is struck back again loses that pass. We do not also make it
          a Fornicator, though Order 6 could be read so, and Cotton (p. 29) gives that name to a
          ball put back when it is barely through.
        authority: [cotton 36, conjecture]
        arranged: {position: "1600,700,0 / 1850,700,1", moves: [strike 620 0]}
  - passages: [holme-billiards-15]
    comment: Order 7 is enforced. These faults lose even if the same stroke would otherwise have won (so Cotton, p. 27).
    rules:
      knock-down:
        says: Throw down the King with your own ball, or the Port with either, and you lose one.
        authority: [holme-billiards-15]
        arranged: {position: "1000,700,1 / 900,1200,0", moves: [strike -800 0]}
      own-ball:
        says: Run your own ball into a hazard, and you lose one.
        authority: [holme-billiards-15]
        arranged: {position: "1200,300,0 / 900,1200,0", moves: [strike 0 -500]}
      over-table:
        says: Strike either ball off the table, and you lose one. We let a ball fly over if it comes against the ledge at more than 3,000 mm a second.
        authority: [holme-billiards-15, conjecture]
        arranged: {position: "700,300,0 / 900,1200,0", moves: [strike 0 -3200]}
  - passages: [holme-billiards-16]
    comment: Order 8 is enforced.
    rules:
      hazard:
        says: Drive your adversary's ball into a hazard (a hole), and you win one.
        authority: [holme-billiards-16]
        arranged: {position: "1200,700,0 / 1200,200,0", moves: [strike 0 -700]}
      king-him:
        says: Make your adversary's ball throw down the King, and you win one.
        authority: [holme-billiards-16, cotton 27]
        arranged: {players: 4, position: "900,700,0 / 600,700,0", moves: [strike -900 0]}
  - rules:
      touch-and-hazard:
        says: Having passed, touch the King and hazard your adversary at one stroke, and you win two.
        authority: [cotton 36]
        arranged: {position: "650,900,1 / 250,360,0", moves: [strike -910 -910]}
    cruxes:
      touch-and-hazard:
        question: What do a touch and a hazard win together?
        rules: [touch-and-hazard]
        arranged: {position: "650,900,1 / 250,360,0", moves: [strike -910 -910]}
        closest: one
        evidence: >-
          Our copy is silent, and its Orders give one for either. The last of the verse Orders that
          Cotton says he found framed for a very old table (p. 36) gives two for both. We let it
          fill the silence.
        readings:
          two:
            label: Two
            says: The stroke wins two casts.
            authority: [cotton 36]
          one:
            label: One
            says: The end is won, and counts one like any other.
            authority: [holme-billiards-11, holme-billiards-16]
  - passages: [holme-billiards-17]
    comment: Order 9 is impossible to break here.
    rules:
      pairs:
        says: Four may play, two against two, and striking out of turn loses one. Partners share a ball, and our table keeps the rotation.
        authority: [holme-billiards-17, cotton 25]
        shown_by: king-him
  - passages: [holme-billiards-18]
    comment: Order 10 is impossible to break here.
    rules:
      meddling:
        says: It loses one to move the Port without consent, to strike twice, or to touch or play your adversary's ball.
        authority: [holme-billiards-18]
  - passages: [holme-billiards-19]
    comment: Order 11 is impossible to break here.
    rules:
      foot-and-sleeve:
        says: Keep one foot on the floor, and your hand and sleeve off the cloth, or lose one.
        authority: [holme-billiards-19]
  - passages: [holme-billiards-20]
    comment: Order 12 is a matter of manners.
    rules:
      standers-by:
        says: A [[stander-by]] may not advise unasked. After a warning, each offence costs twopence, or the offender must leave. Our Hint speaks only when asked.
        authority: [holme-billiards-20]
  - passages: [holme-billiards-21]
    comment: Order 13 is impossible to break here.
    rules:
      running-ball:
        says: It loses one to strike while the other ball runs, or to take up a ball before it is still.
        authority: [holme-billiards-21]
  - passages: [holme-billiards-22]
    comment: Order 14 is impossible to break here.
    rules:
      moving-the-port:
        says: It loses one to shift the Port with your stick so that your adversary cannot pass.
        authority: [holme-billiards-22]
  - passages: [holme-billiards-23]
    comment: Order 15 is a matter of manners.
    rules:
      controversies:
        says: The standers-by decide disputes, when asked.
        authority: [holme-billiards-23]
  - passages: [holme-billiards-24]
    comment: Order 16 is a matter of manners.
    rules:
      breakages:
        says: A broken King costs one shilling, a Port ten, and a stick five. Cotton (p. 33) has this as a note to Order 15, and so counts sixteen Orders.
        authority: [holme-billiards-24, cotton 33]
  - passages: [holme-billiards-25]
    comment: Order 17 is enforced.
    rules:
      end:
        says: Five casts win by daylight, and three by candle-light. At our table, choose the candle under New game.
        authority: [holme-billiards-25]
  - rules:
      limit:
        says: An end with no score after 60 strokes is void, and the other side leads. After 100 ends the higher score wins.
        authority: [conjecture]
        arranged: {position: "800,300,0 / 900,1200,0 / 1 / 59", moves: [strike 300 0]}
