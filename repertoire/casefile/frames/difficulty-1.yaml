secrets: 2
# In per cent.
chance that the culprit has one: 50
case: {pass mark: 9, authority: 2}
