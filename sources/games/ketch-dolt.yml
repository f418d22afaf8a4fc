title: Ketch-dolt
family: tables
sections: [holme-ketch-dolt]
summary: A game of attention, which Holme only names.
caution: Our text gives only the name. This game is from Cotton, completed by conjecture.
introduction: >-
  Cotton (p. 163) describes the trap that names the game: a player who goes to the heap for a man
  that could be had from the adversary is [[dolted]], and loses. He says little of the rest, and the
  size of the heap, what fills a table and the manner of bearing are ours. Between players who keep
  their wits it is nearly all luck. The computer's gamester is never dolted; its novice overlooks
  one man in fifty.
how_to_play:
  equipment: Two players, one half of a backgammon board, 30 men, and two dice.
  set_up: Each has an empty table of six points. Heap all the men within reach of both. Each throws one die, and the higher begins.
  diagrams:
    - caption: The start. The two tables face each other, and all thirty men are in the heap.
  steps:
    - "**Throw two dice.** For each, put a man on that point of your table."
    - "**If your adversary has a man on the same point, draw that man** across. Otherwise take one from the heap."
    - "**Touch the heap when you should draw, and you are [[dolted]]**, and lose at once. Nothing will warn you."
    - "**With fifteen men your table is full**, and safe from being drawn on. [[Bear]] them as at Irish; the first off wins."
  scoring:
    - what: Touching the heap when you should draw
      worth: 1 game to the adversary
      under: {dolt.assisted: "No penalty: you are told to draw"}
    - {what: Your table is full with, worth: Fifteen men, under: {ketch-fill.each-point: A man on each point}}
    - {what: "Filling your table, and bearing all its men first", worth: 1 game}
  example: >-
    Anne throws 6 and 2, and takes both men from the heap. Ben throws 6 and 3. He must draw Anne's
    6, and takes only his 3 from the heap.
  differs: The men belong to nobody until they are on a table. There is no travelling or hitting, and doublets are two dice like any others.
lesson: [throw, lay-down, draw, dolt, fill, bear, end]
rows:
  - passages: [holme-ketch-dolt-1]
    comment: >-
      Holme stops here. Ketch-dolt is the last of three pastimes that Cotton thinks foolish
      (p. 161); Holme has just given the other two.
  - rules:
      set-up:
        says: The men lie in a heap outside the tables. We make it thirty, common to both, and give each player one table.
        authority: [cotton 163, conjecture]
      lead:
        says: Each throws one die, and the higher begins. We throw again after a tie.
        authority: [holme-laws law 1, conjecture]
      throw:
        says: The players throw two dice in turn. We let them be played in either order, and give [[doublets]] nothing more.
        authority: [cotton 163, conjecture]
      lay-down:
        says: Each die lays a man from the heap on that point of the thrower's table. If there is no man to take, we let the die go.
        authority: [cotton 163, conjecture]
      draw:
        says: >-
          If the adversary has a man on the point thrown, the thrower must draw that man, and
          leave the heap alone. We judge each die by the board as it then stands.
        authority: [cotton 163, conjecture]
        arranged: {dice: [6, 2, 6, 3], moves: [throw, heap/6, heap/2, throw, draw 6]}
      dolt:
        says: >-
          To take from the heap when there is a man to draw, or even to touch it, is to be
          [[dolted]], and loses the game. We allow a touch while either die could rightly be played from the heap.
        authority: [cotton 163, conjecture]
        arranged: {dice: [6, 2, 6, 3], moves: [throw, heap/6, heap/2, throw, heap/6]}
    comment: Cotton's dolt lays down an ace (p. 163), though the throw in his example has none. The passage seems corrupt, and we make nothing of it.
    cruxes:
      dolt:
        question: Should the table let you be dolted?
        rules: [dolt]
        evidence: >-
          The lapse is the whole point of Cotton's game (p. 163), so the losing move is on offer.
          He adds that practised players are never caught, and then simply race; the second reading
          plays their game.
        readings:
          live:
            label: Yes
            says: You choose between the heap and the adversary's table, unprompted.
            authority: [cotton 163]
          assisted:
            label: No
            says: The table marks the men that you may take, and refuses the heap when you should draw.
            authority: [cotton 163, conjecture]
  - rules:
      fill:
        says: The players strive to [[fill]] their tables. We take fifteen men to fill one, and let nobody draw from it afterwards.
        authority: [cotton 163, conjecture]
      bear:
        says: A player whose table is filled [[bears|bear]] the men. We bear as at Irish, beginning with any die that is left.
        authority: [cotton 163, conjecture]
      move:
        says: In bearing we let a die move a man towards the ace point instead, as at Irish.
        authority: [conjecture]
      end:
        says: The first to bear every man wins. We call the game drawn after 2,000 throws.
        authority: [cotton 163, conjecture]
    cruxes:
      ketch-fill:
        question: When is a table filled?
        rules: [fill]
        evidence: >-
          Cotton (p. 163) does not say. Elsewhere filling is occupying every point, but then the
          players would have unequal numbers to bear. Fifteen is a side's share of the men, and
          makes the race fair.
        readings:
          fifteen:
            label: With fifteen men
            says: It does not matter which points they stand on.
            authority: [conjecture]
          each-point:
            label: With a man on each point
            says: The player then bears however many men are there.
            authority: [cotton 163, conjecture]
