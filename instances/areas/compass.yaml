genre: compass
title: Compass
source: gpasp generate compass --size 7x7 --seed 1
grid: |
  .       ?/5/7/? .       .       ?/1/0/? .       .
  1/?/0/? .       1/0/0/? .       .       .       ?/?/0/0
  .       .       .       .       0/0/?/1 .       .
  .       0/?/1/0 .       .       .       .       .
  .       .       .       .       ?/?/1/0 .       1/?/2/?
  .       3/1/?/4 .       .       .       3/?/3/6 .
  0/2/?/? .       .       .       .       .       .
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "1312, 11221"
