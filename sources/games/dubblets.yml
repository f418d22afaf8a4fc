title: Dubblets
family: tables
sections: [holme-dubblets]
summary: Lay your piled men down and bear them off, and hope for doublets.
introduction: >-
  Holme calls this a childish game, and it is nearly all luck: one high throw of doublets can
  decide it. He follows Cotton (pp. 161–162), who explains what doublets are worth. Neither says
  exactly what laying down is, or how the men are borne; there we follow modern reconstructions and
  the practice of Irish.
how_to_play:
  equipment: Two players, one half of a backgammon board, 15 men each, and two dice.
  set_up: >-
    Each has one table. Pile two men on each of its points 1, 2 and 3, and three on each of 4, 5
    and 6. The higher throw begins.
  diagrams:
    - caption: The start. Men seen edge on are piled on the man beside them, and have still to be laid down.
  steps:
    - "**Throw two dice.** For each, [[lay down|lay-down]] a man from the pile on that point."
    - "**If you have none left to lay there**, your adversary lays one down with that die instead."
    - "**[[Doublets]] are worth all their spots:** two 4s lay down or bear any eight men."
    - "**When all your men are down, [[bear]] them** as at Irish. The first to bear all fifteen wins."
  scoring:
    - what: Doublets lay down or bear
      worth: As many men as the spots on both dice
      under: {doublet-count.face: As many men as the spots on one die}
    - {what: Bearing all fifteen men first, worth: 1 game}
  example: >-
    Anne throws 2 and 1, and lays down both. Ben throws 4 and 3, and does the same. Anne throws 6
    and 1: she lays down a 6, but has no ace left to lay, so Ben lays his.
  differs: The men never travel and are never hit. Doublets are not played fourfold, and earn no second throw.
lesson: [set-up, lay-down, hath-not, doublets, bear, end]
rows:
  - passages: [holme-dubblets-1]
    rules:
      set-up:
        says: "Each player's fifteen men are piled on the six points of one table: three on the 6, 5 and 4, and two on the rest."
        authority: [holme-dubblets-1, cotton 161]
      lead:
        says: The higher throw begins. We use both dice for it, and throw again after a tie.
        authority: [cotton 161, conjecture]
  - passages: [holme-dubblets-2]
    rules:
      throw:
        says: The players throw two dice in turn. We let the thrower choose their order.
        authority: [holme-dubblets-2, conjecture]
      lay-down:
        says: >-
          Each die [[lays down|lay-down]] a man on its own point. We take this to mean lifting one
          off the pile and laying it flat, and count the lowest man as down already.
        authority: [holme-dubblets-2, du-coeur, conjecture]
      hath-not:
        says: >-
          A die that the thrower cannot use goes to the adversary, who lays down a man with it.
          Holme's “for him” might suggest a favour, but Cotton (p. 162) says that the adversary is the
          gainer. If neither can use it, we let it go.
        authority: [holme-dubblets-2, cotton 161-162, conjecture]
        arranged:
          dice: [2, 1, 4, 3, 6, 1]
          moves: [throw, lay 2, lay 1, throw, lay 4, lay 3, throw, lay 6]
      bear:
        says: >-
          With every man down, a player [[bears|bear]] them, without waiting for the other. We
          bear as at Irish, each die from its own point, beginning with whatever is left of the throw.
        authority: [holme-dubblets-2, cotton 162, conjecture]
        arranged:
          dice: [6, 6]
          moves: [throw, lay 1, lay 2, lay 3, lay 4, lay 4, lay 5, lay 5, lay 6, lay 6, 6/off]
      move:
        says: In bearing we let a die move a man towards the ace point instead, as at Irish.
        authority: [conjecture]
    cruxes:
      lay-down:
        question: How many men must be laid down?
        rules: [lay-down]
        evidence: >-
          Holme and Cotton (p. 162) both play on until all are down. The lowest man of a pile lies
          on the board from the start, so we count only the nine above. The Ludii database is
          reported to read it so too.
        readings:
          upper:
            label: The upper nine
            says: One man on each of 1, 2 and 3, and two on each of 4, 5 and 6.
            authority: [ludii, conjecture]
          all:
            label: All fifteen
            says: Every man needs a die, the lowest too.
            authority: [holme-dubblets-2]
      dubblets-bearing:
        question: How are the men borne?
        rules: [bear]
        evidence: >-
          Holme and Cotton (p. 162) say only that the players bear, so we give the word the sense
          that it has at Irish. But the men may have been borne as they were laid down, each by its
          own number.
        readings:
          irish:
            label: As at Irish
            says: A die bears from its own point or moves a man, and a high die bears the hindmost.
            authority: [holme-dubblets-2, conjecture]
          exact:
            label: By the exact number
            says: A die bears only from its own point. If that is empty, an adversary who is bearing has the die.
            authority: [conjecture]
  - passages: [holme-dubblets-3]
    rules:
      doublets:
        says: "[[Doublets]] lay down or bear as many men as they have spots. We let the thrower take them from any points."
        authority: [holme-dubblets-3, cotton 162, conjecture]
    cruxes:
      doublet-count:
        question: Are two 4s worth four men or eight?
        rules: [doublets]
        evidence: >-
          Holme's “as many … as the dubblets are” could mean either. Cotton (p. 162) has the same
          phrase and adds an example, in which two 4s are eight.
        readings:
          sum:
            label: Eight (Cotton)
            says: Doublets are worth both dice together.
            authority: [holme-dubblets-3, cotton 162]
          face:
            label: Four
            says: Doublets are worth the number on one die.
            authority: [holme-dubblets-3, conjecture]
  - rules:
      end:
        says: The first to bear all fifteen men wins.
        authority: [cotton 162]
