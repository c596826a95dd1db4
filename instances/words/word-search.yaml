genre: word-search
title: Word Search 1.1
source: gpasp generate word-search --size 10x10 --seed 1
words: [CUP, PIE, DESK, DUNE, FILM, WOOL, GRAIN, JELLY, LEMON, MAPLE, OTTER, ROBIN, LESSON]
grid: |
  H G N K M T J M N R
  D O R S A O E O E L
  B L A E P T L N A M
  E N U . . . . O L N
  G L T . . . . N E T
  E O E . . . . I R D
  F I L . . . . S E L
  K O H B O O I U O D
  R E I E I N L N C N
  L N L J T P E W L T
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "EOEWRRSIRD, FILMOAPSEL"
