caster:
  term: caster
  means: At Hazard, the player who holds and throws the dice.
  found:
    journal-hazard: [caster, castor]
setter:
  term: setter
  means: At Hazard, whoever covers the [[caster]]'s stake. Also called the bank.
  found:
    journal-hazard: [setter, bank]
main:
  term: main
  means: >-
    At Hazard, a number from 5 to 9, fixed before the throw. Thrown at once it wins for the
    [[caster]]; thrown later it loses.
  found:
    journal-hazard: [main]
chance:
  term: chance
  means: At Hazard, a first throw that neither wins nor loses. The [[caster]] must throw it again before the [[main]].
  found:
    journal-hazard: [chance]
nick:
  term: nick
  means: At Hazard, to win on the first throw; also called throwing in.
  found:
    journal-hazard: [nicks, throws in]
throw-out:
  term: throw out
  means: At Hazard, to lose on the first throw.
  found:
    journal-hazard: [throws out]
cast-throw:
  term: cast
  sense: a throw
  means: To throw dice or deliver a bowl; also the throw itself.
  found:
    journal-hazard holme-bowling: [cast]
odds:
  term: odds
  means: What a bet gains, set against what it lays. At 3/2, a stake of 10 gains 15 and is returned.
  found:
    journal-hazard: [odds]
counter-sticks:
  term: counter sticks
  means: In Gama'giwe'binigowin, the tallies that the players win from the pile and from each other.
  found:
    journal-snake-game: [counter sticks, counter]
bank-pile:
  term: bank
  sense: the pile
  means: In Gama'giwe'binigowin, the [[counter sticks|counter-sticks]] that nobody has yet won.
  found:
    journal-snake-game: [bank pile]
toss:
  term: toss
  means: In Gama'giwe'binigowin, one throw of all four sticks.
  found:
    journal-snake-game: [toss, tossing, tossed]
