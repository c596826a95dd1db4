genre: place-by-product
title: Circles and a covered line
pieces: ["###", "##"]
top: "0 . . ."
grid: |
  . . . b
  . . . .
  . . w .
