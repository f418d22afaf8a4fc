holme-cards-1: own
holme-put-1: copied
holme-put-2: altered
