title: Tick-Tack
family: tables
sections: [holme-tick-tack]
summary: Fill your second table without leaving a man to be hit, for one hit ends the game.
introduction: >-
  Holme gives the array, the danger of a hit, and the double game for filling. Cotton
  (pp. 158–161), whom he abridges, says what a hit is worth, and has two more rules that you can
  switch on. Neither says how many men fill a point, or what happens if nobody wins in these ways;
  there we conjecture. Most games are short, and end in a hit. This is not the French trictrac.
how_to_play:
  equipment: Two players, a backgammon board, 15 men each, and two dice.
  set_up: >-
    Each piles all fifteen men on the first point of the course. White travels from 24 down to 1,
    and Black the other way. Each throws one die, and the higher begins.
  diagrams:
    - caption: The start. White's second table is marked; Black's faces it.
      marks: ["13", "14", "15", "16", "17", "18"]
  steps:
    - "**Throw two dice**, and move one man forward for each, or one man for both. [[Doublets]] are two moves. You may not stop where the adversary has two or more men."
    - "**If your throw can reach a lone man** of the adversary's, with one die or with both, that is a [[hit]]: you win one, and the game is over."
    - "**Put two men on every point of your second table**, and you win two."
    - "**Failing either**, go on round the board, and the first to [[bear]] every man wins one."
  scoring:
    - {what: Hitting a lone man, worth: 1 game}
    - what: Filling your second table
      worth: "2 games, with two men on each point"
      under: {fill.any: "2 games, with a man on each point"}
    - {what: Going in, worth: Nothing, under: {going-in.on: 2 games}}
    - what: A hit overlooked
      worth: "No penalty: it is pointed out, and played"
      under: {why-not.penalty: 1 game to the adversary}
    - {what: Bearing all fifteen men first, worth: 1 game}
  example: >-
    White has two men on 16, and Black leaves a lone man on 8. White hits it with 6 and 2, 5 and 3,
    or two 4s: five throws in 36.
  differs: >-
    Nobody is ever taken up, and the race hardly matters. The skill is in counting the throws that
    reach a lone man, and in keeping safe moves in hand.
lesson: [set-up, throw, move, closed, hit, fill]
rows:
  - passages: [holme-tick-tack-1]
    rules:
      set-up:
        says: All fifteen men begin on the [[ace]] point. In our numbering that is 24 for the first seat and 1 for the second.
        authority: [holme-tick-tack-1, cotton 158]
      lead:
        says: Each throws one die, and the higher begins. We throw again after a tie, and have the winner throw both dice afresh.
        authority: [holme-laws law 1, conjecture]
      throw:
        says: The players throw two dice in turn. [[Doublets]] are reported to be two moves, as at Irish.
        authority: [du-coeur]
        arranged: {position: "24:15 / 1:15", dice: [6, 5], moves: [throw]}
      move:
        says: The men are played forward, and may go over into the adversary's tables. We let each die move one man by its number, as at Irish.
        authority: [holme-tick-tack-1, cotton 159, conjecture]
        arranged: {position: "24:15 / 1:15", dice: [6, 5], moves: [throw, 24/18]}
      closed:
        says: A stop in the way spoils a hit. We take a stop to be a point with two or more of the adversary's men, and let no man land on one.
        authority: [cotton 159, conjecture]
        arranged:
          position: "24:13 16:2 / 12:2 10:2 8:1 1:10"
          dice: [4, 4]
          moves: [throw]
          tried: 16/12
      must-play:
        says: We require both dice to be played if they can be, and the higher if only one can. A hit is always allowed.
        authority: [conjecture]
        arranged: {position: "24:1 1:14 / 20:13 13:2", dice: [6, 5], moves: [throw], tried: 24/19}
      hit:
        says: >-
          A throw that can reach an [[unbound man|blot]] wins one, and ends the game. A hit with
          both dice needs one of the two points between to be free of a stop.
        authority: [holme-tick-tack-1, cotton 159]
        arranged: {position: "24:13 16:2 / 8:1 1:14", dice: [6, 2], moves: [throw]}
    diagrams:
      - caption: White to throw. Black's stops on 12 and 10 spoil two 4s, but 6 and 2 still hits on 8, by way of 14.
        position: "24:13 16:2 / 12:2 10:2 8:1 1:10"
        marks: ["8"]
    cruxes:
      must-play:
        question: Must a player use as much of the throw as possible?
        rules: [must-play]
        evidence: >-
          Our copy is silent, and so is Cotton. It matters here, because a wasted die may save a
          player from unbinding a man. We follow later backgammon, as at Irish.
        arranged: {position: "24:1 1:14 / 20:13 13:2", dice: [6, 5]}
        readings:
          most:
            label: As much as possible
            says: A die may not be wasted by the order of play.
            authority: [conjecture]
          any-order:
            label: In any order
            says: Either die may be played first, even if the other is then lost.
            authority: [conjecture]
  - passages: [holme-tick-tack-2]
    rules:
      fill:
        says: >-
          [[Filling|fill]] all six points of the second table wins two. We ask for two men on each
          when the whole throw has been played, and give the two if a throw could either fill or hit.
        authority: [holme-tick-tack-2, cotton 159, conjecture]
        arranged:
          position: "24:3 19:1 18:2 17:2 16:2 15:2 14:2 13:1 / 1:15"
          dice: [4, 2]
          moves: [throw]
    cruxes:
      fill:
        question: How many men fill a point?
        rules: [fill]
        evidence: >-
          Neither Holme nor Cotton (p. 159) gives a number. At Irish, Cotton can speak of tables
          that are filled and yet have blots (p. 155). But Holme's whole warning here is against
          unbound men, so we ask for two. This is uncertain.
        arranged: {position: "24:10 18:1 17:1 16:1 15:1 14:1 / 1:15", dice: [6, 5]}
        readings:
          bound:
            label: Two on each
            says: Every point must be [[bound|bind]].
            authority: [holme-tick-tack-2, conjecture]
          any:
            label: One on each
            says: A single man fills a point.
            authority: [holme-tick-tack-2, cotton 155]
  - rules:
      going-in:
        says: >-
          In Cotton's game (pp. 158–159), [[going in|going-in]] to the adversary's open eleventh point with two
          men wins two. It is played only if you choose his reading.
        authority: [cotton 158-160]
        arranged:
          readings: {going-in: "on"}
          position: "24:11 17:1 15:1 13:2 / 1:15"
          dice: [5, 3]
          moves: [throw]
      why-not:
        says: >-
          In Cotton's game (p. 160), a player who overlooks a hit is taken with a [[Why not|why-not]] and
          loses one; to overlook going in loses two. By default our table plays any win for you.
        authority: [cotton 160]
        arranged:
          readings: {why-not: penalty}
          position: "24:13 16:2 / 8:1 1:14"
          dice: [6, 2]
          moves: [throw, 24/18, 24/22]
      touch:
        says: >-
          In Cotton's game, a man that is touched must be played, and he derives the game's name
          from this (p. 160). We hold you to it only if you choose his Why not.
        authority: [cotton 160]
        arranged:
          readings: {why-not: penalty}
          position: "24:13 16:2 / 1:15"
          dice: [6, 2]
          moves: [throw, touch 16]
    cruxes:
      going-in:
        question: Does going in win?
        rules: [going-in]
        evidence: >-
          Our copy does not mention it, and can be played without it. Cotton (pp. 158–160) has a
          player who is already in bring two other men to the adversary's eleventh point. We count
          that point as eleven steps from the adversary's ace point, and take being in to mean
          holding one's own eleventh. Both are conjecture.
        cotton: "on"
        arranged: {position: "24:11 17:1 15:1 13:2 / 1:15", dice: [5, 3]}
        readings:
          "off":
            label: No (Holme)
            says: Only a hit or a filled table wins early.
            authority: [holme-tick-tack-2]
          "on":
            label: Yes (Cotton)
            says: >-
              With two men on 13 and none on 12, the first seat wins two by bringing two men from
              behind 13 to 12, one with each die. For the second seat the numbers are reversed.
            authority: [cotton 158-160, conjecture]
      why-not:
        question: Must players see their own wins?
        rules: [why-not, touch]
        evidence: >-
          Our copy has no penalty for an oversight, so by default the table finds each win and
          plays it. Cotton (p. 160) punishes a neglected hit or going in, and binds a player to the
          man touched. He names no penalty for neglecting to fill.
        cotton: penalty
        arranged: {position: "24:13 16:2 / 8:1 1:14", dice: [6, 2]}
        readings:
          announced:
            label: The table sees them
            says: A winning throw is played at once, in the way that wins most.
            authority: [holme-tick-tack-2, conjecture]
          penalty:
            label: Why not (Cotton)
            says: You must make the winning play yourself, and must play any man that you lift. We excuse an oversight if the play made wins as much.
            authority: [cotton 160, conjecture]
  - passages: [holme-tick-tack-3]
    comment: >-
      Cotton closes with nearly the same words (p. 161). Before them (pp. 160–161) he describes three
      optional feats, [[Toots]], [[Boveries]] and [[Flyers]], but not what they are worth, so we do not play
      them.
  - rules:
      bear:
        says: If nobody has won sooner, we have the men brought to the last table and [[borne|bear]] as at Irish.
        authority: [conjecture]
        arranged:
          position: "6:5 5:4 4:3 3:3 / 19:5 20:4 21:3 22:3"
          dice: [6, 4]
          moves: [throw, 6/off 6]
      end:
        says: We give one game to the first to bear every man, and call it drawn after 2,000 throws.
        authority: [conjecture]
        arranged: {position: "2:1 / 22:2 23:2", dice: [2, 1], moves: [throw, 2/off 2]}
