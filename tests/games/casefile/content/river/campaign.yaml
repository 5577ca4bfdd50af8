game: casefile
title: The River
cases: [mill, weir]
