game: whispers
title: Two
cover: a.svg
introduction: Hello *there*.
cases: ["", b]
