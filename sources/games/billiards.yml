title: Billiards
family: balls
sections: [holme-billiards]
summary: "Pass the Port and touch the King."
players: [2, 4]
