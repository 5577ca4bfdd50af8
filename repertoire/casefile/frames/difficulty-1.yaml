secrets: 2
case: {pass mark: 9, authority: 2}
