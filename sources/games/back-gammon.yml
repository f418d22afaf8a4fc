title: Back-Gammon
family: tables
sections: [holme-back-gammon]
summary: "Irish made quicker, with doublets played fourfold."
players: [2]
