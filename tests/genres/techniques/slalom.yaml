genre: slalom
grid: |
  .  .  .  .  .  .  .
  .  x  .  .  .  .  x
  =  x  =  5S .  .  .
  .  .  .  i  .  x  =
  x  .  .  i  .  .  .
  x  .  x  x  =  =  =
  .  .  .  i  .  .  o
