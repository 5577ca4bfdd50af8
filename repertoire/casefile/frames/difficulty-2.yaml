secrets: 3
# In per cent.
chance that the culprit has one: 60
case: {pass mark: 10}
