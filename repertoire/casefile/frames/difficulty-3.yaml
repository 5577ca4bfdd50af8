secrets: 2
case: {pass mark: 14}
