title: A ring is no I
genre: lits
board: cylinder
regions: [A A A A]
expect: {count: 0}
---
title: A ring with a foot is no L
genre: lits
board: cylinder
regions: [A A A, A A A]
expect: {count: 6}
---
title: A diagonal loop keeps out of a hole
genre: slitherlink-diagonal
board: cylinder
size: 1x3
holes: [r1c1]
expect: {count: 19}
---
title: A snake touches its last cell but one with no elbow
genre: snake-diagonal
board: cylinder
grid: [. o ., . . o]
expect: {count: 5}
---
title: A letter sees all that there is
genre: [cave, cipher]
holes: [r1c4]
grid: [A . . .]
expect: {count: 3}
---
title: A question mark in a cave
genre: cave
board: hex
grid: ["? . ."]
expect: {count: 3}
---
title: A hole ends an area in the key
genre: araf
board: cylinder
holes: [r1c2]
grid: ["? . ?"]
expect: {count: 1}
---
title: A hole ends a segment in the key
genre: numberlink
board: cylinder
holes: [r1c2]
grid: [1 . 1]
expect: {count: 1}
---
title: X is more than the line has cells
genre: [latin-square, x-sums]
size: 3
digits: [3, 5, 7]
first_sums: {top: 15 . .}
expect: {count: 4}
---
title: Nothing is divided by 0
genre: [tomtom, liar]
size: 3
digits: 0-2
cages: {r1c1: 0/, r2c2 r2c3: "0", r3c1 r3c2: 2/}
expect: {count: 2}
---
title: The other cell of an Either Or may be empty
genre: [latin-square, either-or]
size: 3
digits: 1-2
either_digits: {r1c1 r1c2: 1}
expect: {count: 8}
---
title: An empty cell adds nothing to a piece of a line
genre: [latin-square, split-sums]
size: 3
digits: 1-2
split_sum: 1
split_lines: [r1c1 r1c2]
expect: {count: 4}
