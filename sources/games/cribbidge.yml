title: Cribbidge
family: cards
sections: [holme-cribbidge]
summary: "Five-card cribbage: fifteens, pairs and runs, pegged to sixty-one."
players: [2]
