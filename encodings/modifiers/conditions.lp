%* genre
title: Conditions
aliases: [Custom Constraints, Programmable, Regex, Pattern Lines, Pair Table, State Machine]
rules: The grid keeps each of the listed conditions.
modifies: sudoku
needs: [digits, a digit in every cell]
boards: {with: [square cells, no seam]}
symbols: {with: [numbers, no empty cell]}
keys:
  machines: {place: whole, value: machines, about: "machines by name, for the conditions that name one"}
  conditions:
    place: condition
    noun: condition
    required: true
    about: "rules for any cells, such as `- pattern (1|23)*: r1c1 E E`"
    kinds:
      any: {takes: conditions, about: At least one of these holds}
      all: {takes: conditions, about: All of these hold}

      pattern: {takes: pattern, draw: dashed-line, about: "The digits, in order, match the regular expression {}"}
      machine:
        {takes: machine, strings: 0, shortest: 0, draw: dashed-line,
         about: "The digits, in order, lead the machine {} from a start to an end"}
      table: {takes: table, shortest: 2, draw: dotted-line, about: "Each digit is followed by one that the table {} allows, where a>b lets b follow a"}
      table-for-all: {takes: table, shortest: 2, draw: dotted-line, about: "The table {} allows each digit before each later one, where a>b lets b follow a"}

      one-of: {takes: numbers, max: 99, about: "Each cell holds one of {}"}
      different: {draw: grey, about: No digit repeats}
      contains: {takes: numbers, max: 99, draw: cage, about: "Each of {} stands at least as often as it is listed"}
      contains-exactly: {takes: numbers, max: 99, draw: cage, about: "Each of {} stands just as often as it is listed"}
      look-and-say: {takes: number pairs, max: 99, draw: cage, about: "Of each two numbers in {}, the first says how often the second stands"}
      same-digits: {strings: 0, equally_long: true, about: "The strings hold the same digits, each equally often"}
      count-different: {shortest: 2, about: The first digit says how many different ones the other cells hold}
      counting-circles: {distinct: true, about: A digit in one of these cells stands in just so many of them}
      renban: {distinct: true, draw: purple-line, about: "The digits are different and consecutive, in any order"}
      rellik: {takes: number, draw: cage, label: "≠{}", about: "No digit repeats, and no choice of one or more adds up to {}"}
      equality:
        {distinct: true, draw: cage,
         about: "No digit repeats or is midway between the puzzle's least and greatest, and there are as many odd as even and as many low as high ones"}

      sum: {takes: number, max: 999999, draw: cage, about: "The digits add up to {}"}
      cage: {takes: number, draw: cage, about: "No digit repeats, and they add up to {}"}
      weighted-sum:
        {takes: factors, max: 999999, strings: 0,
         about: "Of {}, the first is the total of the strings' digits, each times its string's own number from the rest"}
      equal-sums: {strings: 0, draw: blue-line, about: The strings have one sum}
      arrow: {shortest: 2, draw: arrow, about: The first digit is the sum of the others}
      double-arrow: {shortest: 3, draw: between, about: The two ends have the same sum as the other digits}
      pill: {strings: 2, first: 4, about: "The first string, read as a number, is the sum of the second"}
      zipper: {draw: red-line, about: "Digits that are equally far from the middle have one sum, which a middle cell holds"}
      split-sums: {takes: number, min: 1, max: 999, draw: line, about: "The line falls into pieces that each add up to {}"}
      split-loop:
        {takes: number, min: 1, max: 99, draw: line,
         about: "The line, closed to a loop, falls into pieces that each add up to {}"}
      lunchbox:
        {takes: number, shortest: 2, distinct: true,
         about: "No digit repeats, and those between the least and the greatest add up to {}"}
      x-sum: {takes: number, about: "The first X digits add up to {}, where X is the first"}

      thermo: {draw: thermometer, about: The digits rise}
      whisper: {takes: number, draw: green-line, about: "Successive digits differ by at least {}"}
      modular: {takes: number, min: 1, draw: orange-line, about: "Digits fewer than {} steps apart leave different remainders by it"}
      entropic: {draw: orange-line, about: "Digits one or two steps apart are never both of 1 to 3, of 4 to 6, or of 7 to 9"}
      palindrome: {draw: line, about: The digits read the same from both ends}
      between: {shortest: 2, draw: between, about: The inner digits lie strictly between those at the ends}
      lockout:
        {takes: number, min: 1, shortest: 2, draw: diamond,
         about: "The ends differ by at least {}, and each inner digit is less or greater than both"}
      numbered-room: {takes: number, max: 99, about: "The Xth digit is {}, where X is the first"}
      value-index: {shortest: 3, about: The second digit says how many places after it the first stands again}
      skyscraper: {takes: number, about: "Just {} of the digits are greater than 0 and than all before them"}
      hidden-skyscraper: {takes: number, max: 99, about: "The first digit that is no greater than one before it is {}"}

      consecutive: {strings: 0, shortest: 2, about: Two cells of a string that share a side differ by 1}
      not-consecutive: {strings: 0, about: Two cells of a string that share a side never differ by 1}
      double: {strings: 0, shortest: 2, about: "Of two cells of a string that share a side, one holds twice the other"}
      not-double: {strings: 0, about: "Of two cells of a string that share a side, neither holds twice the other"}
      pair-sum: {takes: number, strings: 0, shortest: 2, about: "Two cells of a string that share a side add up to {}"}
      not-pair-sum: {takes: number, strings: 0, about: "Two cells of a string that share a side never add up to {}"}
      greater: {strings: 0, shortest: 2, about: "Of two cells of a string that share a side, the one listed first is the greater"}
      anti-knight: {about: Two of the cells that are a knight's move apart differ}
      anti-king: {about: Two of the cells that touch differ}
      anti-taxicab: {about: "Two of the cells that hold one digit are never just so many steps apart, along rows and columns"}

      mixed-threes: {about: "Each square of two by two holds a digit of 1 to 3, one of 4 to 6 and one of 7 to 9"}
      mixed-remainders: {about: Each square of two by two holds a digit with each remainder by 3}
      flatmates: {about: Each 5 has a 1 right above it or a 9 right below it}
      column-indexers:
        {strings: 2, about: "A digit X in column C of the first string says that its row has a C in column X, in a cell of the second"}
      row-indexers:
        {strings: 2, about: "A digit X in row R of the first string says that its column has an R in row X, in a cell of the second"}
      connected: {takes: numbers, max: 99, about: "The cells that hold one of {} form one piece, which is not empty"}
      connected-of-size:
        {takes: numbers, about: "Of {}, the first is the size of the one piece that the cells with one of the others form"}
      rank:
        {takes: number, min: 1, strings: 2,
         about: "The first string is number {} among the second's rows and columns, read from both ends and sorted as words, and no other equals it"}
      shared-rank:
        {takes: number, min: 1, strings: 2,
         about: "The first string is number {} among the second's rows and columns, read from both ends and sorted as words, ahead of any equals"}
      no-shared-rank: {about: "No two of the rows and columns, read from both ends, are equal"}
      doppelganger:
        {takes: number, min: 1, strings: 0, shortest: 2, distinct: true,
         about: "Each string holds every digit once, and does not end in 0. Two end in different digits if they cross at a 0, or are in one group when the strings are taken {} at a time"}
      chaos:
        {takes: number, min: 2, max: 36, strings: 2, equally_long: true, distinct: true,
         about: "The first string falls into connected regions of {} cells with no repeat. The second holds each cell's region, numbered from the least digit in the order of their first cells"}
      count-alike:
        {takes: number, strings: 2, first: 1, about: "The first string's digit, plus {}, counts the cells of the second that hold the same as its first"}
      run-alike:
        {takes: number, strings: 0, first: 1,
         about: "The other strings run from one cell. The first string's digit, plus {}, counts that cell, and those along each as long as they hold its digit"}
generate: {always: [conditions]}
*%

#include "../lib/conditions/blocks.lp".
#include "../lib/conditions/lines.lp".
#include "../lib/conditions/pairs.lp".
#include "../lib/conditions/ranks.lp".
#include "../lib/conditions/regions.lp".
#include "../lib/conditions/sets.lp".
#include "../lib/conditions/sums.lp".

% At least one of a list of alternatives holds.
wrong(Condition) :- condition(Condition, any), wrong(Part) : part_of(Part, Condition).

% Each of a list of all holds.
wrong(Condition) :- condition(Condition, all), part_of(Part, Condition), wrong(Part).
