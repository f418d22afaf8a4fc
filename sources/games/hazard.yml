title: Hazard
family: dice
sections: [journal-hazard]
summary: The dice game that made and ruined fortunes, and the parent of craps.
introduction: >-
  The Journal's throws agree with Cotton's (pp. 168–170), and every figure in its table of odds
  is exactly fair. The purses, the sizes of the bets and the length of a game are ours. It is
  nearly all luck, but for knowing when to stake high.
how_to_play:
  equipment: Two or more players, two dice, and a purse of 100 counters each.
  set_up: The highest throw takes the dice and is the [[caster]]. The player on the caster's right is the [[setter]].
  steps:
    - "**Stake.** The caster lays some counters, and the setter lays as many."
    - "**Name a [[main]]**, from 5 to 9, and throw."
    - "**A [[nick]] wins:** the main itself, 12 to a main of 6 or 8, or 11 to a main of 7. **An [[out|throw-out]] loses:** 2, 3, or any other 11 or 12."
    - "**Anything else is your [[chance]].** Anyone but the setter may now back it, at the odds in the table below."
    - "**Throw on** until the chance comes, and you win, or the main comes, and you lose. Nothing else counts."
    - "**Keep the dice** until you lose three rounds running, then pass them left. When all have cast, the richest wins."
  scoring:
    - {what: The stake, worth: Evens}
    - {what: Side bet with a main of 5 or 9, worth: "Chance 4 or 10, 4/3; 5 or 9, 1/1; 6 or 8, 4/5; 7, 2/3"}
    - {what: With a main of 6 or 8, worth: "Chance 4 or 10, 5/3; 5 or 9, 5/4; 6 or 8, 1/1; 7, 5/6"}
    - {what: With a main of 7, worth: "Chance 4 or 10, 2/1; 5 or 9, 3/2; 6 or 8, 6/5"}
  example: >-
    Anne stakes 2, names 7 and throws 5, her chance. She backs it with 10 at 3 to 2. She throws
    11, then 2, which no longer matter, then 5. She wins 2 on the stake and 15 on the side bet.
  differs: >-
    Craps is Hazard with the main always 7. Here the caster chooses the main, so 7 may be the
    chance, and the number to fear is whichever was named.
lesson: [stake, main, nick, out, chance, side-bet, chance-wins, main-loses]
rows:
  - passages: [journal-hazard-1, journal-hazard-2]
    rules:
      caster:
        says: Two or more play, with two dice. One at a time, the [[caster]], throws them. Our table seats eight.
        authority: [journal-hazard-2, journal-hazard-1]
  - rules:
      first-caster:
        says: The highest throw takes the dice first.
        authority: [conjecture]
  - passages: [journal-hazard-3]
    rules:
      main:
        says: Each round the caster names a [[main]], from 5 to 9.
        authority: [journal-hazard-3]
      cast:
        says: Then the caster throws both dice, and adds them.
        authority: [journal-hazard-3]
        shown_by: chance
    cruxes:
      main-choice:
        question: Is the main named or thrown?
        rules: [main]
        evidence: >-
          In the Journal the caster “specifies” the main. Cotton (p. 168) speaks of mains as
          thrown. The Journal's rule can be played as it is, so it stands.
        cotton: thrown
        readings:
          named:
            label: Named (Journal)
            says: The caster chooses the main.
            authority: [journal-hazard-3]
          thrown:
            label: Thrown (Cotton)
            says: The main is thrown for. We have the caster throw until a number from 5 to 9 comes.
            authority: [cotton 168, conjecture]
  - passages: [journal-hazard-4]
    rules:
      nick:
        says: Throwing the main at once wins. This is a [[nick]].
        authority: [journal-hazard-4, cotton 169]
  - passages: [journal-hazard-5]
    rules:
      out:
        says: A first throw of 2 or 3 loses, whatever the main.
        authority: [journal-hazard-5, cotton 169]
  - passages: [journal-hazard-6]
    rules:
      eleven-twelve:
        says: On the first throw, 11 nicks a main of 7, and 12 nicks a main of 6 or 8. Any other 11 or 12 loses.
        authority: [journal-hazard-6, cotton 169]
  - passages: [journal-hazard-7]
    rules:
      chance:
        says: Any other first throw becomes the caster's [[chance]].
        authority: [journal-hazard-7]
  - passages: [journal-hazard-8]
    rules:
      chance-wins:
        says: Throwing the chance again wins.
        authority: [journal-hazard-8]
      main-loses:
        says: Throwing the main now loses.
        authority: [journal-hazard-8]
      throw-on:
        says: "Nothing else counts, not even 2, 3, 11 or 12: throw again."
        authority: [journal-hazard-8]
  - passages: [journal-hazard-9]
    rules:
      dice-pass:
        says: After three rounds lost running, the dice pass to the left.
        authority: [journal-hazard-9]
    cruxes:
      dice-pass:
        question: Which losses cost the caster the dice?
        rules: [dice-pass]
        evidence: >-
          The Journal says “loses”, which plainly covers any lost round. But it also glosses
          “loses” as “throws out”, which happens only on a first throw. Cotton does not say when
          the dice pass.
        readings:
          three-losses:
            label: Any three
            says: Any three lost rounds in a row.
            authority: [journal-hazard-9]
          three-outs:
            label: Three outs
            says: Only three first-throw outs in a row. This is rare, so most turns run to our limit of 100 rounds.
            authority: [journal-hazard-9, conjecture]
  - passages: [journal-hazard-10]
    rules:
      stake:
        says: >-
          The [[setter]] matches the caster's stake, and the winner of the round takes both. At
          our table the setter is the player on the caster's right, and a stake is 1, 2, 5 or 10.
        authority: [journal-hazard-10, conjecture]
  - passages: [journal-hazard-11]
    rules:
      side-bet:
        says: >-
          Once there is a chance, the caster and others may bet that it will come before the main.
          We ask each player once, have the setter take the bets, and offer only sums that pay
          whole counters.
        authority: [journal-hazard-11, conjecture]
  - passages: [journal-hazard-12]
    comment: The starred passage is a note from the drafting of the article. Its writer would rather play without odds; you may always decline the bet.
  - passages: [journal-hazard-13, journal-hazard-14, journal-hazard-15]
    rules:
      odds:
        says: >-
          A winning side bet is returned, and gains its amount times the ways of throwing the
          main, divided by the ways of throwing the chance. There are 3 ways to throw 4 or 10,
          4 to throw 5 or 9, 5 to throw 6 or 8, and 6 to throw 7.
        authority: [journal-hazard-14, journal-hazard-13, journal-hazard-15]
  - rules:
      purse:
        says: Each begins with 100 counters, and nobody may bet more than both sides can pay. A player with none left is out.
        authority: [conjecture]
      round-limit:
        says: A caster gives up the dice after 100 rounds in any case.
        authority: [conjecture]
        arranged: {readings: {dice-pass: three-outs}, options: {purse: 10000}}
      end:
        says: Play stops when each has had an agreed number of turns as caster, or only one has counters left. Whoever has gained most wins.
        authority: [conjecture]
