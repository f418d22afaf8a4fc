title: Dubblets
family: tables
sections: [holme-dubblets]
summary: "Lay your men down and bear them off."
players: [2]
