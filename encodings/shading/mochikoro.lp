%* genre
title: Mochikoro
rules: Shade some empty cells, with no square of two by two cells fully shaded. The unshaded cells form islands, each a
  rectangle or a square, and all islands hang together by their corners. An island holds one clue or none. A number is
  the size of its island, and an island with a question mark may have any size.
group: shading
size: {max: 30, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: the size of an island, or ? where it is hidden
    value: number
    min: 1
    signs: {"?": {name: hidden, noun: question mark, clue: true}}
answer:
  scheme: runs
  reads: shaded
  about: For each marked line, the length of each run of shaded cells, or 0 if it has none. Only a number's last digit is written.
puzzlink:
  mochikoro: {data: numbers grid}
*%
% In:  clues cell(Cell), with a number or hidden.
% Out: shaded(Cell).

#include "../lib/clear_clues.lp".
#include "../lib/rectangular_blocks.lp".
#include "../lib/size_clues.lp".
#include "../lib/some_shading.lp".
#include "../lib/squares.lp".
#include "../lib/touching.lp".

{ shaded(Cell) } :- cell(Cell), not firm(cell(Cell), _).
unshaded(Cell) :- cell(Cell), not shaded(Cell).

% The islands are rectangles, and the shaded cells fill no square of two by two.
in_set(islands, Cell) :- unshaded(Cell).
in_set(sea, Cell) :- shaded(Cell).
rectangular(islands).
no_square(sea).

% An island holds at most one clue.
:- clear_cell((Row, Column)), clear_cell((Lower, Other)), (Row, Column) < (Lower, Other),
   unshaded((Row, Between)) : Between = Column..Other; unshaded((Row, Between)) : Between = Other..Column;
   unshaded((Between, Other)) : Between = Row..Lower.

% The islands are followed from a firm clue, or else from the first unshaded cell.
first_firm(First) :- First = #min { Cell : firm(cell(Cell), _) }, First != #sup.
place_rank((Row, Column), (Row-1) * Columns + Column) :- not first_firm(_), size(Rows, Columns), Row = 1..Rows, Column = 1..Columns.
land_before(Rank+1) :- place_rank(Cell, Rank), unshaded(Cell).
land_before(Rank+1) :- place_rank(_, Rank), land_before(Rank).
joined(Cell) :- first_firm(Cell).
joined(Cell) :- place_rank(Cell, Rank), unshaded(Cell), not land_before(Rank).
joined(Other) :- joined(Cell), touching(Cell, Other), not shaded(Other).

% All islands hang together by their corners.
:- unshaded(Cell), not joined(Cell).

rectangle_asked(islands, Cell, Size) :- asked(cell(Cell), Size), Size != hidden.
true_clue(cell(Cell), hidden) :- asked(cell(Cell), hidden).

% A number is the size of its island.
true_clue(cell(Cell), Size) :- claim(grid, cell(Cell), Size), rectangle_at(islands, Cell, Size).

#program read.

% An island has room for one new clue, unless it has a printed one. Its cell is picked by a scramble, to look irregular.
#defined sites_chosen/0.
island_site(Island, Site) :- not sites_chosen, rectangle_laid(Island), Island = rectangle(_, (Top, Left), Tall, Wide),
    Index = (7*Top + 11*Left + Top*Left + 3*Tall) \ (Tall*Wide), Site = (Top + Index/Wide, Left + Index\Wide),
    not given(cell(Cell), _) : rectangle_cell(Island, Cell).
takes_new_clue(Cell) :- is_block(Island), island_site(Island, Cell).
unprinted_clue(cell(Cell)) :- cell(Cell), not given(cell(Cell), _), not takes_new_clue(Cell).

%gpasp #include "../generate/mochikoro.lp".
