genre: spiral-galaxies
title: Spiral Galaxies
source: gpasp generate spiral-galaxies --size 10x10 --difficulty medium --seed 1
size: "10x10"
centres:
- r1c1 r2c1
- r1c4
- r1c6 r2c6
- r1c10 r2c10
- r2c2
- r2c3
- r2c9
- r3c4 r3c5 r4c4 r4c5
- r3c10
- r4c1 r4c2
- r4c6 r4c7
- r5c7
- r5c9 r5c10
- r6c1 r6c2 r7c1 r7c2
- r6c7 r6c8 r7c7 r7c8
- r6c10
- r7c3 r8c3
- r7c4 r7c5
- r7c6
- r7c9 r7c10 r8c9 r8c10
- r8c4 r9c4
- r8c5 r9c5
- r9c1
- r9c8
- r9c9 r9c10 r10c9 r10c10
- r10c5 r10c6
answer_lines: [row 4, row 8]
expect:
  count: 1
  answer: "23221, 111111112"
