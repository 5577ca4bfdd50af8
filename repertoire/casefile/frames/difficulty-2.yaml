secrets: 3
case: {pass mark: 10}
