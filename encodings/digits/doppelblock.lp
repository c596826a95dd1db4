%* genre
title: Doppelblock
aliases: [Double Block]
rules: Shade two cells in every row and every column. Fill the others with the digits 1 to n−2, where n is the size of
  the grid, so that each stands once in every row and every column. A number outside is the sum of the digits between
  the two shaded cells of its line.
group: digits
provides: [digits]
size: {square: true, min: 3, max: 16, default: 6}
boards: {with: [square cells]}
ground_once: true
keys:
  grid:
    place: grid
    about: a given digit, or x for a given block
    value: number
    min: 1
    max: n
    noun: given
    signs: {x: {name: block, draw: black, noun: block, clue: true}}
  top, bottom, left, right: {place: side, value: number, about: the sum between the line's blocks}
answer:
  about: The digits in each marked line, with X for each shaded cell.
puzzlink:
  doppelblock: {data: numbers top left, optional: numbers grid, either_side: true}
generate: {min: 5, max: 7, never: [grid]}
*%
% In:  clues cell(Cell), with a digit or `block`, and sight(Start, Direction).
% Out: value(Cell, Digit), and shaded(Cell) for the blocks.

#include "../lib/digit/sums.lp".
#include "../lib/latin.lp".
#include "../lib/sight.lp".
#include "../lib/sight_clues.lp".

% Where there are holes, the shortest line has room for just the digits and the blocks.
line_cells(Cells) :- size(Size, _), Line = 1..Size, Cells = { cell((Line, _)) }.
line_cells(Cells) :- size(Size, _), Line = 1..Size, Cells = { cell((_, Line)) }.
digit(1..Fewest-2) :- Fewest = #min { Cells : line_cells(Cells) }.
symbol(Digit) :- digit(Digit).

% Each cell is shaded or holds one digit.
{ shaded(Cell) } :- cell(Cell).
:- cell(Cell), plain_board, not 1 { shaded(Cell); value(Cell, Digit) } 1.

% A cell is shaded, holds one digit, or stays empty.
:- cell(Cell), not plain_board, 2 { shaded(Cell); value(Cell, Digit) }.

% Every row and every column has two shaded cells.
:- size(Size, _), Row = 1..Size, not 2 { shaded((Row, Column)) } 2.
:- size(Size, _), Column = 1..Size, not 2 { shaded((Row, Column)) } 2.

% A given block is shaded, and a given number is one of the digits.
clue_domain(cell(Cell), block) :- surveyed(cell(Cell)).
true_clue(cell(Cell), block) :- asked(cell(Cell), block), shaded(Cell).
:- holds(cell(Cell), Entry), not symbol(Entry), not true_clue(cell(Cell), Entry).

block_before(Sight, Step+1) :- along_line(Sight), sees(Sight, Step, Cell), shaded(Cell).
block_before(Sight, Step+1) :- block_before(Sight, Step), sees(Sight, Step, _).
block_after(Sight, Step-1) :- along_line(Sight), sees(Sight, Step, Cell), shaded(Cell).
block_after(Sight, Step-1) :- block_after(Sight, Step), sees(Sight, Step, _).
summand(Sight, Cell) :- sees(Sight, Step, Cell), block_before(Sight, Step), block_after(Sight, Step).
no_repeat(Sight) :- along_line(Sight).
all_filled(Sight) :- along_line(Sight), plain_board.
sum_asked(Sight, Total) :- along_line(Sight), asked(Sight, Total).

% A number outside is the sum of the digits between the two shaded cells of its line.
clue_domain(Sight, 0..(Size-2) * (Size-1) / 2) :- along_line(Sight), surveyed(Sight), size(Size, _).
true_clue(Sight, Total) :- claim(sight, Sight, Total), adds_up(Sight, Total).

#program read.

looks((1,0), Size; (0,1), Size) :- size(Size, _).

#program explain.

% Two shaded cells may have so many digits between them.
block_gap(Total, Cells) :- plain_board, asked(Sight, Total), along_line(Sight), top_digit(Top), Cells = 0..Top,
    Cells * (Cells+1) / 2 <= Total <= Cells * (2*Top - Cells + 1) / 2.

% The two shaded cells of a line have as many cells between them as can make its sum.
:- plain_board, holds(Sight, Total), along_line(Sight), sees(Sight, Step, Cell), shaded(Cell),
   not shaded(Other) : sees(Sight, Far, Other), block_gap(Total, |Far - Step| - 1).
