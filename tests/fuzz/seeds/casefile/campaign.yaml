game: casefile
title: Two
cover: a.svg
cases: [a, b]
