secrets: 2
case: {day ends: 17, pass mark: 14}
