game: casefile
format: 1
title: Low Water
blurb: Two small cases on one canal.
cases: [lock, wharf]
