genre: cross-the-streams
title: Cross the Streams
source: gpasp generate cross-the-streams --size 10x10 --seed 2
size: "10x10"
top: "?/4 5/1 */1/4 2/? 3/6 ?/*/? 1/*/3 4/3/1 1/?/? 3/1/4"
left: "3/2/1/1 ?/*/3 1/2/2/1 ?/1/? 2/2/? 1/3/3 3/*/1/1 1/*/6 */?/?/1 1/*/1"
answer_lines: [row 8, row 10]
expect:
  count: 1
  answer: "116, 121"
