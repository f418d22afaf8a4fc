title: Bone-Ace
family: cards
sections: [holme-bone-ace]
summary: One stake for the best card showing, and another for thirty-one.
introduction: >-
  Holme starts from Cotton's short chapter but alters it, apparently from his own knowledge: he
  has a different Bone-Ace and a third stake. We follow him, and take ties from Cotton
  (p. 130). The first half of the game is fairly sure. Neither says how the drawing goes or what an Ace
  counts, so those rules are ours.
how_to_play:
  equipment: Two to ten players, a full pack, and counters. Aces count 11 and [[coat cards|coat-card]] 10.
  set_up: Each lays one counter to each of three stakes, the [[Bone]], the [[Game|game-stake]] and the [[Head]]. Deal each player two cards down and one up.
  steps:
    - "**[[Bone-Ace]]**, the Ace of hearts, takes all three stakes if it is dealt face up, and the deal is over."
    - "**The Bone** otherwise goes to the highest card face up. Ties go to the player nearest the dealer's left."
    - "**Draw** cards in turn, from the dealer's left, until you choose to stand. Over 31 you are out."
    - "**Thirty-one**, dealt or drawn, takes the Game and the Head at once. Failing that the nearest takes the Game, and the Head stays for the next deal."
    - "**Pass the deal** to the left. When each has dealt, share out what is left; the richest wins."
  scoring:
    - {what: Bone-Ace is, worth: The Ace of hearts, under: {bone-card.diamonds: The Ace of diamonds}}
    - {what: "Bone-Ace, face up", worth: Every stake, under: {bone-sweep.bone-only: The Bone}}
    - {what: "Failing that, the highest card face up", worth: The Bone}
    - {what: Exactly 31, worth: The Game and the Head, under: {stakes.halves: "The Game; there is no Head"}}
    - {what: "Failing that, the nearest under 31", worth: The Game}
    - {what: "Towards 31, an Ace counts", worth: "11", under: {ace-value.one: "1"}}
  example: >-
    Anne shows K♣, Ben K♦ and Cicely 4♠, so Anne, the elder, takes the Bone. She has 24, draws a
    Six and stands on 30. Ben stands on 28 and Cicely draws to 28. Anne takes the Game too, and
    the Head stays.
  differs: Unlike pontoon or blackjack, it has no banker, the aim is 31, and an Ace has only one value.
lesson: [stakes, bone, bone-ace, draw, over, thirty-one, nearest]
rows:
  - passages: [holme-bone-ace-1]
    rules:
      players:
        says: As many play as the cards allow. We use all 52, and seat from two to ten.
        authority: [holme-bone-ace-1, conjecture]
        shown_by: deal
  - rules:
      first-dealer:
        says: The players [[cut]], and the least card deals. It is a disadvantage, since the dealer loses every tie.
        authority: [cotton 129]
  - passages: [holme-bone-ace-2]
    rules:
      deal:
        says: Each player in turn gets two cards face down and a third face up.
        authority: [holme-bone-ace-2]
  - passages: [holme-bone-ace-3]
    rules:
      stakes:
        says: There are three equal stakes, the [[Bone]], the [[Game|game-stake]] and the [[Head]]. We have each player lay one counter to each.
        authority: [holme-bone-ace-3, conjecture]
      bone:
        says: The highest card face up takes the Bone. We rank the Ace highest, then King, Queen and Knave, and all suits alike.
        authority: [holme-bone-ace-3, conjecture]
      bone-tie:
        says: Between equal cards, the [[elder hand|eldest-hand]] takes the Bone.
        authority: [cotton 129-130]
    cruxes:
      stakes:
        question: Are there three stakes, or two?
        rules: [stakes]
        evidence: >-
          Holme makes the Bone a third, “or an halfe if they lay not to the head”. Cotton (p. 129)
          knows only the halves. We take Holme's main case.
        cotton: halves
        readings:
          thirds:
            label: Three (Holme)
            says: The stakes are the Bone, the Game and the Head.
            authority: [holme-bone-ace-3]
          halves:
            label: Two (Cotton)
            says: There is no Head.
            authority: [holme-bone-ace-3, cotton 129]
  - passages: [holme-bone-ace-4]
    rules:
      bone-ace:
        says: The Ace of hearts, [[Bone-Ace]], wins all the stakes if it is dealt face up. We take the “crowne” to be the Head.
        authority: [holme-bone-ace-4, conjecture]
        arranged: {deck: 2C 3C AH}
    cruxes:
      bone-card:
        question: Which card is Bone-Ace?
        rules: [bone-ace]
        evidence: >-
          Holme has the Ace of hearts, and Cotton (p. 130) the Ace of diamonds. Holme rewrites the
          rest of the sentence too, so this does not look like a slip.
        cotton: diamonds
        readings:
          hearts:
            label: Hearts (Holme)
            says: The Ace of hearts is Bone-Ace.
            authority: [holme-bone-ace-4]
          diamonds:
            label: Diamonds (Cotton)
            says: The Ace of diamonds is Bone-Ace.
            authority: [cotton 130]
      bone-sweep:
        question: What does Bone-Ace win?
        rules: [bone-ace]
        evidence: >-
          Holme gives it “all the staks”, and names them. Cotton (p. 130) says only that it beats
          every other card, while he is still speaking of the Bone.
        cotton: bone-only
        readings:
          all:
            label: Everything (Holme)
            says: It takes every stake, and ends the deal.
            authority: [holme-bone-ace-4]
          bone-only:
            label: The Bone (Cotton)
            says: It takes the Bone, even from an elder Ace, and the deal goes on.
            authority: [cotton 130]
  - passages: [holme-bone-ace-5]
    rules:
      count:
        says: We count coat cards as 10, the Ace as 11, and the rest by their [[spots]].
        authority: [conjecture]
      dealt-thirty-one:
        says: A hand dealt with 31 wins before anyone draws. We favour the elder of two.
        authority: [cotton 130, conjecture]
      draw:
        says: Cards are drawn from the [[stock]]. We let each in turn, from the dealer's left, draw them singly and unseen until content. If the stock runs out, all must stand.
        authority: [holme-bone-ace-5, conjecture]
      over:
        says: We put out a player who passes 31, in the deal or by drawing. A Bone already won is kept.
        authority: [du-coeur, conjecture]
      thirty-one:
        says: The first to make exactly 31 takes both the Game and the Head, at once.
        authority: [holme-bone-ace-5, cotton 130]
      nearest:
        says: If nobody makes 31, the nearest to 31 takes the Game. We give a tie to the elder hand.
        authority: [holme-bone-ace-5, conjecture]
    cruxes:
      ace-value:
        question: What does an Ace count?
        rules: [count]
        evidence: >-
          Neither our copy nor Cotton says, and modern accounts are reported to differ. But Cotton
          (p. 130) lets a player turn up thirty-one as well as draw to it, and three cards can
          make that only if an Ace is eleven.
        readings:
          eleven:
            label: Eleven
            says: An Ace counts 11.
            authority: [conjecture, cotton 130, wikipedia]
          one:
            label: One
            says: An Ace counts 1, though it is still the highest card for the Bone.
            authority: [du-coeur]
  - rules:
      left-over:
        says: We leave a stake that is not won for the next deal, and share it out after the last, odd counters going round from the dealer's left.
        authority: [conjecture]
      end:
        says: We pass the deal to the left. After an agreed number of deals, one each by default, whoever has gained most wins.
        authority: [conjecture]
