title: Sice-Ace
family: tables
sections: [holme-sice-ace]
summary: Sixes bear your men; aces load them on a neighbour.
introduction: >-
  Holme's one sentence is nearly enough to play from. Cotton (pp. 162–163) seats five, has the
  players drink at doublets, and looks for a loser where Holme looks for a winner. The game is all
  luck, unless you let the thrower choose whom to load. Neither says where the men stand, so we
  only count them.
how_to_play:
  equipment: Two to five players, six men each, and two dice.
  set_up: Each keeps six men together on the board. The highest single die begins, and the turn passes to the left.
  diagrams:
    - caption: The start, for two. Where the men stand does not matter.
  steps:
    - "**Throw two dice.** Only [[aces|ace]] and [[sices|sice]] count."
    - "**For each ace, [[load]]** one of your men on the next player."
    - "**For each sice, [[bear]]** one of your men out of the game."
    - "**After any [[doublets]], throw again.**"
    - "**The first with no men left wins.**"
  scoring:
    - {what: Your last man goes with, worth: An ace or a sice, under: {last-man.sice-only: A sice only}}
    - what: One game is won by
      worth: The first with no men left
      under: {sice-end.last-loses: Everyone but the last with men left, sice-end.last-two-lose: Everyone but the last two with men left}
  example: >-
    Anne and Ben have six men each. Anne throws 6 and 1: she gives Ben one and bears another, which
    leaves her four and him seven.
  differs: Nothing of backgammon is here but the men and the dice. The men do not travel, and they change owners.
lesson: [set-up, throw, load, bear, doublets, end]
rows:
  - passages: [holme-sice-ace-1]
    rules:
      set-up:
        says: Each player has six men, or more by agreement. As many as five may play.
        authority: [holme-sice-ace-1, cotton 162]
      lead:
        says: The highest single die begins. We throw again after a tie, and pass the turn to the left.
        authority: [holme-laws law 1, conjecture]
      throw:
        says: Each in turn throws two dice. We give no effect to any face but the ace and the sice, and play an ace first.
        authority: [holme-sice-ace-1, conjecture]
      load:
        says: Each [[ace]] [[loads|load]] one of the thrower's men on another player. We make that the next player who is still in.
        authority: [holme-sice-ace-1, conjecture]
      bear:
        says: Each [[sice]] [[bears|bear]] one of the thrower's men out of the game.
        authority: [holme-sice-ace-1]
      doublets:
        says: After any [[doublets]] the same player throws again.
        authority: [holme-sice-ace-1, cotton 162]
    comment: In Cotton, whoever throws doublets also drinks (p. 162). Our copy has no drink, and nor does our table.
    cruxes:
      load-whom:
        question: Who is loaded?
        rules: [load]
        evidence: >-
          Holme's “the one load the other” thinks of two players, for whom there is no question.
          Cotton (p. 162) has five load each other, and does not say how. We take the simplest way.
        matters_with: {players: 3}
        readings:
          next:
            label: The next player
            says: The man goes to the left.
            authority: [holme-sice-ace-1, conjecture]
          choose:
            label: Whom you choose
            says: The thrower may load anyone who is still in.
            authority: [cotton 162, conjecture]
  - passages: [holme-sice-ace-2]
    rules:
      end:
        says: The first to have no men left wins at once. We call the game drawn after 2,000 throws.
        authority: [holme-sice-ace-2, conjecture]
      last-man:
        says: We let a player go out by loading the last man, as well as by bearing it.
        authority: [conjecture]
        departs: Our text has the winner bear his men, and says that only sices bear.
    cruxes:
      sice-end:
        question: Does the first out win, or the last out lose?
        rules: [end]
        evidence: >-
          In Holme the first out wins. Cotton (p. 163) reports a common agreement that the last
          player out loses, or the last two, while the others pay nothing. Holme's rule can be played
          as it is, so it stands. For two players they come to the same.
        cotton: last-loses
        matters_with: {players: 4}
        readings:
          first-wins:
            label: First out wins (Holme)
            says: The game ends when one player is out.
            authority: [holme-sice-ace-2]
          last-loses:
            label: Last loses (Cotton)
            says: Play goes on until only one has men. We count the rest as winners, and let nobody load a player who is out.
            authority: [cotton 163, conjecture]
          last-two-lose:
            label: Last two lose (Cotton)
            says: Play goes on until only two have men. This needs three or more players.
            authority: [cotton 163]
      last-man:
        question: Can an ace take a player's last man?
        rules: [last-man]
        evidence: >-
          Holme says “sices beares onely”, and his winner has “borne his men”, so the last man may
          need a sice. But the words may mean only that a sice does not load, and neither he nor
          Cotton (p. 162) makes an exception to the ace. We take the simpler rule, without
          confidence.
        closest: sice-only
        readings:
          ace-or-sice:
            label: Ace or sice
            says: A player may go out by either.
            authority: [conjecture]
          sice-only:
            label: Only a sice
            says: An ace does nothing for a player with one man.
            authority: [holme-sice-ace-1, holme-sice-ace-2]
