---
genre: star-battle
title: Star Battle
source: gpasp generate star-battle --size 10x10 --difficulty medium --seed 2
size: "10x10"
stars: 2
regions: |
  A A A B B B B C C C
  A A A B B D D D D C
  A A A B E E E D F F
  A A B B E E E D F F
  A G B B B E E E F F
  A G B B B H E E E I
  G G G H H H H H I I
  G J G H H H H H I I
  J J J H H I I I I I
  J J J J H I I I I I
expect:
  count: 1
  answer: "8482715162"
