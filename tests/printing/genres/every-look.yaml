genre: every-look
grid: |
  12 2E:w 3S:b 4:o x p q f g d ? ^
  *  t    a    i   l ~ s c < m > v
  k  .    h    .   . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  e . j . . u . . . . . .
  . . . . . . . . . . . .
top: 1/2/3 4 . . . . . . . . . .
left: 1/12/3 4 . . . . . . . . . .
right: 3 x . . . . . . . . . .
plus: {top: 5 6 . . . . . . . . . ., left: 5 6 . . . . . . . . . .}
sandwich: {top: 35 . 7 . . . . . . . . ., right: . . . . 10 . . . . . . ., bottom: 1 . . . . . . . . . . .}
little: {r12c4 NE: 20}
regions: [aaaaaabbbbbb, aaaaaabbbbbb, aaaaaabbbbbb, aaaaaabbbbbb, aaaaaabbbbbb, aaaaaabbbbbb,
  cccccccccccc, cccccccccccc, cccccccccccc, cccccccccc.c, cccccccccccc, cccccccccccc]
rings: {r3c4: "1/?", r3c5: 1/2/2, r3c6: 1/1/1/1}
winds: {r3c7: N/E/W}
pointers: {r5c1: SE, r3c12: S/SW}
pencil: {r3c8: 1/4/7/9}
counts: {r3c9: 12}
sums: {r3c10: '12\17', r3c11: '\7'}
islands: {r12c7: 2, r12c10: 3, r10c10: 1}
odd: [r4c1]
even: [r4c2]
spots: [r4c3]
cages: {r6c1 r6c2 r5c2 r5c3: 23, r6c3: 4}
rooms: {r8c1 r8c2 r9c1: 12x}
clones: [[r7c3 r7c4, r9c3 r9c4], [r8c6, r9c7]]
pills: {r4c7 r4c8: [r4c8 r5c9 r5c10]}
arrows: [r6c4 r5c5 r4c5]
betweens: [r6c7 r6c8 r6c9]
lockouts: [r9c5 r9c6]
bulbs: [r4c10 r4c11]
lines: [r4c12 r5c12]
thin: [r5c11 r6c10]
dashed: [r6c11 r6c12]
dotted: [r7c11 r7c12]
double: [r8c11 r8c12 r9c12]
bands: [r9c10 r9c11]
red: [r7c5 r7c6]
orange: [r7c7 r7c8]
green: [r7c9 r7c10]
blue: [r8c7 r8c8]
purple: [r8c9 r8c10]
greater: [r4c2 r4c1, r4c4 r5c4]
bars: [r5c6 r5c7, r4c6 r5c6]
v_sums: [r6c5 r6c6]
dots: [r7c1 r7c2]
gaps: {r8c3 r8c4: 3}
quads: {r8c4: 1/2/2/9}
cakes: [r9c8]
centres: [r11c4, r11c9 r10c9]
stars: 2
fleet: [4, 3, 2, 1]
pieces: tetrominoes
