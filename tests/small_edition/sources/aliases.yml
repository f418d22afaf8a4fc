put: [putt]
