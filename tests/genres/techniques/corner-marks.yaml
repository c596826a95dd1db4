# Marks on corners, in grids where a cell may stay empty.
genre: [latin-square, battenburg]
size: 5
digits: 1-4
battenburgs: [r2c2]
---
genre: [latin-square, one-touch]
size: 6
digits: 1-4
all_given: false
touches: [r2c2]
