# Clues and flags that no example has.
genre: snake
grid: [o . . ., . . w ., . . . ., . . . o]
---
genre: magnets
regions: [A A B B, C D D E, C F F E]
given_plus: [r1c1]
given_minus: [r3c2]
plus: {left: 2 . 1}
---
genre: magnets
regions: [A A B B, C D D E, C F F E]
anti_magnets: true
plus: {left: 2 . .}
minus: {left: 2 . .}
---
genre: fillomino
grid: [2 . . ., . . . ., . . . .]
given_borders: [r1c1 r1c2, r2c3 r2c4]
up_to_three: true
---
genre: pentominous
grid: [L . . . ., . . . . ., . . . . ., . . . . .]
given_borders: [r1c1 r2c1, r4c4 r4c5]
---
genre: pentopia
pieces: ["##", "##/#.", "###"]
grid: [E . . ., . . . ., . . . ., . N . .]
transparent: true
---
genre: nanro
regions: [A A A B, A A B B, C C C B]
grid: [. . . ., . 3 . ., . . . .]
inner_borders: [r1c2 r2c2, r1c4 r2c4]
---
genre: lits
regions: [A A A B, A A B B, A A B B, A B B B]
inner_borders: [r2c1 r2c2]
---
genre: country-road
regions: [A A B B, A A B B, C C D D, C C D D]
inner_borders: [r2c1 r2c2]
---
genre: country-road
regions: [A A B B, A E B B, C C D D, C C D F]
grid: [3 . . ., . . . ., . . . ., . . . .]
inner_borders: [r3c1 r3c2]
optional_regions: true
---
genre: [slitherlink, full-loop]
grid: [3 . ., . . ., . 2 .]
