title: Chess
family: chess
sections: [holme-chess]
summary: "The royal game, in which to give a Stale is to lose."
players: [2]
