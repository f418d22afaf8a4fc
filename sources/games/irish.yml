title: Irish
family: tables
sections: [holme-irish]
summary: The parent of backgammon, slower because doublets count only as they fall.
introduction: >-
  Holme abridges Cotton (pp. 154–155), and both write for a reader who can already play. Our text
  gives the aim and no more; Cotton adds the array, and takes hitting and entering for granted.
  The details of moving and bearing are supplied from later backgammon, and are marked as
  conjecture. The outline is safe. Holme also wrote laws for the tables, which our copy lacks, and
  they may settle some of the details.
how_to_play:
  equipment: Two players, a backgammon board, 15 men each, and two dice.
  set_up: >-
    Set the men as shown. White travels from 24 down to 1, and Black the other way; the last six
    points are a player's [[home]]. Each throws one die, and the higher begins.
  diagrams:
    - caption: The array. White's home is at the lower right, and Black's at the upper right.
  steps:
    - "**Throw two dice**, and move one man forward for each. The same man may take both. [[Doublets]] are two moves, like any other throw."
    - "**You may not stop** on a [[point]] where the adversary has two or more men. Play both dice if you can."
    - "**Land on a lone man**, a [[blot]], and it is taken up. Its owner must [[enter]] it at the start of the course before moving anything else."
    - "**When all your men are home, [[bear]] them:** each die takes a man off the point of its number, or moves one nearer."
    - "**The first to bear all fifteen wins** one game."
  scoring:
    - {what: Bearing all fifteen men first, worth: "1 game, however far behind the loser is"}
  example: >-
    White opens with 6 and 1, and moves one man from 13 to 7 and another from 8 to 7. That
    [[binds|bind]] the point, and Black's two men on 1 can no longer move with a 6.
  differs: >-
    In modern backgammon doublets are played four times, a gammon counts double, and there is a
    doubling cube. Irish has none of these, so a lead in the race is harder to overturn.
lesson: [throw, move, doublets, closed, hit, enter, bear, end]
rows:
  - passages: [holme-irish-1]
    comment: >-
      The [[after game|after-game]] is a way of playing from behind, and has no rules of its own.
      Cotton admits that he cannot teach it (p. 155).
  - rules:
      set-up:
        says: >-
          Each player has 15 men: two on the first point of the course, five on the twelfth, three
          on the seventeenth and five on the nineteenth. We number the points from 24 down to 1, as
          the first seat travels.
        authority: [cotton 154-155]
      lead:
        says: Each throws one die, and the higher begins. We throw again after a tie, and have the winner throw both dice afresh.
        authority: [holme-laws law 1, conjecture]
  - passages: [holme-irish-2]
    rules:
      throw:
        says: The players throw two dice in turn, to bring their men round to their own [[home]].
        authority: [holme-irish-2, cotton 155, conjecture]
        arranged: {position: "24:2 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5", dice: [6, 1], moves: [throw]}
      move:
        says: We let each die move one man forward by its number. One man may take both, if it can rest on the point between.
        authority: [conjecture]
        arranged:
          position: "24:2 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5"
          dice: [6, 1]
          moves: [throw, 13/7]
      doublets:
        says: "[[Doublets]] are two moves and no more, since playing them fourfold is what sets Back-Gammon apart."
        authority: [holme-back-gammon-1, holme-laws law 2]
        arranged: {position: "24:2 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5", dice: [3, 3], moves: [throw]}
      closed:
        says: A man may not stop on a point that the adversary holds. We take two men to hold a point, and set no limit to their number.
        authority: [cotton 158, conjecture]
        arranged:
          position: "24:2 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5"
          dice: [5, 3]
          moves: [throw]
          tried: 24/19
      must-play:
        says: We require both dice to be played if they can be, and the higher if only one can. A die that cannot be played is lost.
        authority: [conjecture]
        arranged: {position: "24:1 1:14 / 20:13 13:2", dice: [6, 5], moves: [throw], tried: 24/19}
      hit:
        says: A man that lands on a [[blot]] takes it up.
        authority: [cotton 155]
        arranged:
          position: "24:2 13:5 8:3 6:5 / 1:1 7:1 12:5 17:3 19:5"
          dice: [6, 1]
          moves: [throw, 13/7]
      enter:
        says: >-
          A man taken up must [[enter]] again. We keep it on the [[bar]], count its die from the
          start of the course, and let no other man of that side move until it is in.
        authority: [cotton 157-158, conjecture]
        arranged:
          position: "bar:1 24:1 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5"
          dice: [4, 2]
          moves: [throw, bar/21]
      bear:
        says: >-
          With all the men home, a player [[bears|bear]] them. We let a die bear from its own point
          or move a man within the table; a die higher than any man needs bears the hindmost. If a
          man is hit, bearing stops until it is home again.
        authority: [holme-irish-2, conjecture]
        arranged:
          position: "6:5 5:4 4:3 3:3 / 19:5 20:4 21:3 22:3"
          dice: [6, 4]
          moves: [throw, 6/off 6]
    cruxes:
      must-play:
        question: Must a player use as much of the throw as possible?
        rules: [must-play]
        evidence: >-
          Our copy is silent, and so is Cotton. Sometimes playing one die first leaves no way to
          play the other. Later backgammon forbids a player to waste a die so, and we follow it for
          want of a witness.
        arranged: {position: "24:1 1:14 / 20:13 13:2", dice: [6, 5]}
        readings:
          most:
            label: As much as possible
            says: Both dice must be played if any order allows it; if only one can be, the higher.
            authority: [conjecture]
          any-order:
            label: In any order
            says: The player chooses the order, and stops when no die that is left can be played.
            authority: [conjecture]
      bearing:
        question: May a die move a man when it could bear one?
        rules: [bear]
        evidence: >-
          Holme counts it a skill to bear “without blotting”, which supposes a choice. Cotton
          (p. 155) tells the player to bear with all speed once the table is filled, but that is
          advice, and he too warns against blots.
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
          The first to bear every man wins one game; Willughby is reported to give nothing more.
          We call the game drawn if neither side can ever move, or after 2,000 throws.
        authority: [cotton 155, willughby, conjecture]
        arranged: {position: "2:1 / 22:2 23:2", dice: [2, 1], moves: [throw, 2/off 2]}
