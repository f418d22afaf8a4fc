title: Picket
family: cards
sections: [holme-picket]
summary: "Two players exchange cards, declare their best suits and sets, and play out twelve tricks."
players: [2]
