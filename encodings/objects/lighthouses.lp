%* genre
title: Lighthouses
aliases: [Leuchttuerme]
rules: Place ships of one cell each in some empty cells. A ship touches neither another ship nor a lighthouse, not even at
  a corner. The number of a lighthouse counts the ships in its row and its column together, also those behind other ships
  and lighthouses. If the puzzle says that all are lit, every ship shares a row or a column with a lighthouse.
group: objects
size: {max: 50, default: 10}
boards: {with: [straight lines]}
keys:
  grid:
    place: grid
    about: the number of ships in the row and the column of a lighthouse, or ? where it is hidden
    value: number
    max: 99
    draw: white-circle
    signs: {"?": {name: lighthouse, draw: white-circle}}
    dropped: "?"
  all_lit: {place: whole, value: flag, about: every ship shares a row or a column with a lighthouse}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a cell with a ship and X for any other.
draw: {shaded: ship}
*%
% In:  marked(Cell, lighthouse), clues cell(Cell); option(all_lit).
% Out: shaded(Cell) for the ships.

#include "../lib/grid_clues.lp".
#include "../lib/lines.lp".
#include "../lib/touching.lp".

lighthouse(Cell) :- given(cell(Cell), _).
lighthouse(Cell) :- marked(Cell, lighthouse).
{ shaded(Cell) } :- cell(Cell), not lighthouse(Cell).
lights(Cell, Other) :- lighthouse(Cell), in_line(Cell, Line), in_line(Other, Line), Other != Cell.

% Ships do not touch each other, not even at a corner.
:- shaded(Cell), shaded(Other), touching(Cell, Other), Cell < Other.

% No ship touches a lighthouse, not even at a corner.
:- lighthouse(Cell), touching(Cell, Other), shaded(Other).

% Every ship shares a line with a lighthouse.
:- option(all_lit), shaded(Cell), not lights(_, Cell).

own(grid, domain).
clue_domain(cell(Cell), 0..Rows+Columns) :- grid_site(Cell), size(Rows, Columns).

% A number counts the ships in its row and its column.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), Count #count { Other : in_line(Cell, Line), in_line(Other, Line), shaded(Other) } Count.

%gpasp #include "../generate/lighthouses.lp".
