genre: pentopia
title: Pentopia
source: gpasp generate pentopia --size 8x8 --difficulty medium --seed 2
grid: |
  .     .     E     .     .     .     E/S/W .
  .     .     .     .     .     .     .     .
  S     .     .     .     .     .     .     .
  .     .     .     .     E/W   .     .     .
  .     .     .     N/S   .     .     .     .
  .     .     .     .     .     .     W     .
  .     N     .     .     .     .     .     .
  .     .     .     .     .     .     N     .
answer_lines: [row 2, row 4]
expect:
  count: 1
  answer: "XXXOXOOO, OXXOXOXX"
