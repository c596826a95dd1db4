genre: herugolf
grid: |
  ? . . h . . . h
  . . . . . . h .
  . . ? . . . . .
  . . . w w . h .
  . . . . . w w .
  . h . ? . ? . h
  h w w ? ? ? w .
  . h w . ? ? w h
