title: Bowling
family: balls
sections: [holme-bowling]
summary: "Bowls on the green, the bare, the alley and the table."
players: [2]
