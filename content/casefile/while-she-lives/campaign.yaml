game: casefile
format: 1
title: While She Lives
blurb: Sixty-one households hold a tidal island for as long as one old woman goes on breathing.
files: story.yaml
cases: [safe-crossing, smoke-damage, wages-day, visiting-hours, proof-of-life]
