title: Irish
family: tables
sections: [holme-irish]
summary: "The parent of backgammon."
players: [2]
