secrets: 2
# In per cent. Two tricks leave no room for another lead.
chance that the culprit has one: 0
case: {pass mark: 14}
