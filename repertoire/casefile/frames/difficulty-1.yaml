secrets: 2
case: {day ends: 18, pass mark: 9, authority: 2}
