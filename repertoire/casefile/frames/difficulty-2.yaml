secrets: 3
case: {day ends: 15, pass mark: 10}
