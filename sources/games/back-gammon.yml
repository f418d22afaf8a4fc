title: Back-Gammon
family: tables
sections: [holme-back-gammon]
summary: Irish made quicker, with doublets played fourfold.
introduction: >-
  Our text is one sentence: this is Irish, with doublets played four times over. Cotton
  (pp. 156–158) says the same, and adds a scale of winnings from one game to four, which we use
  although our copy does not have it. As at Irish, the details of moving and bearing come from
  later backgammon and are marked as conjecture.
how_to_play:
  equipment: Two players, a backgammon board, 15 men each, and two dice.
  set_up: >-
    Set the men as shown. White travels from 24 down to 1, and Black the other way; the last six
    points are a player's [[home]]. Each throws one die, and the higher begins.
  diagrams:
    - caption: The array. White's home is at the lower right, and Black's at the upper right.
  steps:
    - "**Throw two dice**, and move one man forward for each. **[[Doublets]] give four moves.** Play all that you can."
    - "**You may not stop** on a [[point]] where the adversary has two or more men."
    - "**Land on a lone man**, a [[blot]], and it is taken up. Its owner must [[enter]] it at the start of the course before moving anything else."
    - "**When all your men are home, [[bear]] them:** each die takes a man off the point of its number, or moves one nearer."
    - "**The first to bear all fifteen wins** one game, or three if the loser has not yet brought every man home. Going off with doublets adds one."
  scoring:
    - {what: Bearing all fifteen men first, worth: 1 game}
    - {what: "The same, going off with doublets", worth: 2 games, under: {gammon-score.single: 1 game}}
    - {what: A Back-Gammon, worth: 3 games, under: {gammon-score.willughby: 2 games, gammon-score.single: 1 game}}
    - what: "A Back-Gammon, going off with doublets"
      worth: 4 games
      under: {gammon-score.willughby: 3 games, gammon-score.single: 1 game}
    - what: It is a Back-Gammon if the loser
      worth: "Has not brought every man home, and has borne none"
      under: {come-in.entered: Still has a man to enter}
  example: >-
    Anne bears her last man with two 2s. Ben has borne none, and still has a man just outside his
    home. That is a Back-Gammon with doublets, and Anne wins four.
  differs: >-
    There is no doubling cube, and no modern gammon: a loser who is all home loses only one,
    though no man is borne. The triple game needs no man left in the winner's home, and the last
    throw counts for more if it is doublets.
lesson: [move, doublets, closed, hit, enter, bear, off-with-doublets, back-gammon]
rows:
  - passages: [holme-back-gammon-1]
    rules:
      set-up:
        says: The men are set as at Irish. We number the points from 24 down to 1, as the first seat travels.
        authority: [holme-back-gammon-1, cotton 154-156]
      doublets:
        says: "[[Doublets]] are played four times: two 3s are four moves of 3."
        authority: [holme-back-gammon-1, cotton 156]
        arranged: {position: "24:2 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5", dice: [3, 3], moves: [throw]}
      lead:
        says: Each throws one die, and the higher begins. We throw again after a tie, and have the winner throw both dice afresh.
        authority: [holme-laws law 1, conjecture]
      throw:
        says: As at Irish, the players throw two dice in turn, to bring their men [[home]].
        authority: [holme-back-gammon-1, holme-irish-2]
        arranged: {position: "24:2 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5", dice: [6, 1], moves: [throw]}
  - rules:
      move:
        says: We let each die move one man forward. A man may take several dice, resting after each.
        authority: [conjecture]
        arranged:
          position: "24:2 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5"
          dice: [6, 1]
          moves: [throw, 13/7]
      closed:
        says: A point that the adversary holds cannot be landed on. We take two men to hold it.
        authority: [cotton 158, conjecture]
        arranged:
          position: "24:2 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5"
          dice: [5, 3]
          moves: [throw]
          tried: 24/19
      must-play:
        says: We require as many dice to be played as can be, and the higher if only one can.
        authority: [conjecture]
        arranged: {position: "24:1 1:14 / 20:13 13:2", dice: [6, 5], moves: [throw], tried: 24/19}
      hit:
        says: A [[blot]] that is landed on is taken up. Cotton advises bolder hitting here than at Irish (pp. 155–156).
        authority: [cotton 155-156]
        arranged:
          position: "24:2 13:5 8:3 6:5 / 1:1 7:1 12:5 17:3 19:5"
          dice: [6, 1]
          moves: [throw, 13/7]
      enter:
        says: A man taken up must [[enter]] again. We count its die from the start of the course, and let no other man of that side move while it is on the [[bar]].
        authority: [cotton 157-158, conjecture]
        arranged:
          position: "bar:1 24:1 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5"
          dice: [4, 2]
          moves: [throw, bar/21]
      bear:
        says: >-
          Men are [[borne|bear]] once all are home. We let a die bear from its own point, or move a
          man within the table, or bear the hindmost man if it is higher than any needs.
        authority: [holme-irish-2, cotton 156, conjecture]
        arranged:
          position: "6:5 5:4 4:3 3:3 / 19:5 20:4 21:3 22:3"
          dice: [6, 4]
          moves: [throw, 6/off 6]
    cruxes:
      must-play:
        question: Must a player use as much of the throw as possible?
        rules: [must-play]
        evidence: No witness that we have says, here or at Irish. The default is the later custom.
        arranged: {position: "24:1 1:14 / 20:13 13:2", dice: [6, 5]}
        readings:
          most:
            label: As much as possible
            says: No die may be wasted by the order of play, and of two that exclude each other the higher is played.
            authority: [conjecture]
          any-order:
            label: In any order
            says: Any die may be played first, even if the other is then lost.
            authority: [conjecture]
      bearing:
        question: May a die move a man when it could bear one?
        rules: [bear]
        evidence: >-
          At Irish, Holme's bearing “without blotting” supposes a choice, and this is the same
          game. Cotton's advice to bear with all speed (p. 155) could be taken for a rule, but his
          warning to take care in bearing (p. 156) suggests that it is not one.
        arranged: {position: "6:1 5:1 2:1 / 19:2", dice: [5, 2]}
        readings:
          move-or-bear:
            label: Move or bear
            says: The player chooses.
            authority: [holme-irish-2, conjecture]
          must-bear:
            label: Must bear
            says: A die must bear if a man stands on its own point.
            authority: [cotton 155, conjecture]
  - rules:
      end:
        says: >-
          The first to bear every man wins one game. We give the same if the loser is all home but
          has borne none, a case that Cotton (p. 156) omits. We call the game drawn if neither side can ever
          move, or after 2,000 throws.
        authority: [cotton 156, conjecture]
        arranged: {position: "2:1 / 22:2 23:2", dice: [2, 1], moves: [throw, 2/off 2]}
      off-with-doublets:
        says: Bearing the last man with doublets wins two games. We count them even if one die would have served.
        authority: [cotton 156, conjecture]
        departs: Our text says that the two games “only differ” in playing doublets fourfold.
        arranged: {position: "2:1 / 22:2 23:2", dice: [2, 2], moves: [throw, 2/off 2]}
      back-gammon:
        says: Bearing every man before the adversary's have come in is a Back-Gammon. It wins three games, or four with doublets.
        authority: [cotton 156-157]
        departs: Our text gives no score, and allows no difference from Irish but the doublets.
        arranged: {position: "2:1 / 18:1 19:6 20:4 21:4", dice: [2, 1], moves: [throw, 2/off 2]}
    cruxes:
      gammon-score:
        question: What is a game worth?
        rules: [off-with-doublets, back-gammon]
        evidence: >-
          Taken at its word, our text makes every game single, as at Irish. Cotton (pp. 156–157)
          also names doublets as the difference, and then gives a scale of 1, 2, 3 and 4. Willughby
          is reported to do likewise, with 1, 2, 2 and 3. Since both could say so and still have a
          scale, we do not take Holme's words to deny one, and use that of his source.
        closest: single
        arranged: {position: "2:1 / 18:1 19:6 20:4 21:4", dice: [2, 2]}
        readings:
          cotton:
            label: 1, 2, 3, 4 (Cotton)
            says: One, or two with doublets; for a Back-Gammon three, or four with doublets.
            authority: [cotton 156-157]
          willughby:
            label: 1, 2, 2, 3 (Willughby)
            says: One, or two with doublets; for a Back-Gammon two, or three with doublets.
            authority: [willughby]
          single:
            label: Always one (Holme)
            says: Every game is worth one.
            authority: [holme-back-gammon-1]
      come-in:
        question: When have the loser's men come in?
        rules: [back-gammon]
        evidence: >-
          Cotton (p. 156) does not say whether coming in is reaching home or entering after a hit.
          Willughby is reported to put the line at having all the men home, and we let him gloss
          Cotton.
        arranged: {position: "2:1 / 18:1 19:6 20:4 21:4", dice: [2, 2]}
        readings:
          home:
            label: When all are home
            says: It is a Back-Gammon if the loser has borne no man, and has one outside home or taken up.
            authority: [cotton 156, willughby]
          entered:
            label: When all have entered
            says: It is a Back-Gammon only if the loser still has a man taken up.
            authority: [cotton 156, conjecture]
