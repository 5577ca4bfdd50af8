game: casefile
format: 1
title: While She Lives
blurb: Sixty-one households hold a tidal island for as long as one old woman goes on breathing.
cases: [safe-crossing]
to be continued: yes
