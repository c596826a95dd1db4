genre: mid-loop
title: Mid-Loop
source: gpasp generate mid-loop --size 10x10 --seed 1
size: "10x10"
dots:
- r1c1 r1c2
- r1c4 r2c4
- r1c6
- r1c8 r1c9
- r1c9 r2c9
- r2c3 r3c3
- r3c2 r4c2
- r3c6 r3c7
- r3c9 r4c9
- r3c10
- r4c5 r4c6
- r4c8
- r4c9 r4c10
- r5c1
- r5c4 r6c4
- r5c5 r5c6
- r5c8 r5c9
- r6c3
- r6c5 r7c5
- r6c7 r7c7
- r6c8 r7c8
- r6c9 r6c10
- r7c4 r8c4
- r7c6 r7c7
- r7c9
- r8c7
- r8c10 r9c10
- r9c2
- r9c3 r10c3
- r9c4 r9c5
- r9c6 r10c6
- r9c8
- r10c5 r10c6
answer_lines: [row 9, row 10]
expect:
  count: 1
  answer: "214, 11"
