secrets: 3
case: {day ends: 17, pass mark: 10}
