title: Trucks
family: balls
sections: [holme-trucks]
summary: "An Italian cousin of billiards, on a larger table."
players: [2, 4]
