%* genre
title: Battleships
aliases: [Battleship, Bimaru]
rules: Place the whole fleet in the grid. Each ship lies straight along a row or a column, and no two ships touch, not
  even at a corner. A number outside counts the ship cells in its row or column. Some parts of ships may be given, and
  no ship lies on water. A rounded end or a circle is just that part of a ship, a square is a middle part, and a
  diamond is any part.
group: objects
size: {max: 60, default: 10}
boards: {with: [square cells]}
ground_once: true
keys:
  fleet:
    place: whole
    value: list
    min: 1
    max: 30
    required: true
    draw: ship
    about: the length of each ship, such as [4, 3, 3, 2]
  top, bottom, left, right: {place: side, value: number, about: the number of ship cells in the line}
  grid:
    place: grid
    about: x for water, o for a ship of one cell, m for a middle, s for any part, and ^ v < > for the ends
    signs:
      x: {name: water, draw: water, noun: water, clue: true}
      o: {name: single, draw: ship-single, noun: ship of one cell, clue: true}
      m: {name: middle, draw: ship-middle, noun: middle of a ship, clue: true}
      s: {name: ship, draw: ship, noun: part of a ship, clue: true}
      "^": {name: top_end, draw: ship-top, noun: top end, clue: true}
      v: {name: bottom_end, draw: ship-bottom, noun: bottom end, clue: true}
      "<": {name: left_end, draw: ship-left, noun: left end, clue: true}
      ">": {name: right_end, draw: ship-right, noun: right end, clue: true}
answer:
  scheme: leftmost
  reads: shaded
  about: For each row from the top, the last digit of the column of its leftmost ship cell, or 0 if it has none.
draw: {shaded: ship}
puzzlink:
  battleship: {data: ["numbers top left ?=.", "numbers grid 0=x 1=^ 2=v 3=< 4=> 5=m 6=o ?=s", bank fleet], either_side: true}
*%
% In:  setting(fleet, List); clues sight(Start, Direction), and cell(Cell) with water or a part of a ship.
% Out: shaded(Cell) for the cells of ships.

#include "../lib/grid_clues.lp".
#include "../lib/line_totals.lp".
#include "../lib/neighbours.lp".
#include "../lib/rays.lp".
#include "../lib/shaded_shapes.lp".

#defined list_entry/3.  #defined never_shown/2.

piece_cell(Ship, (0, 1..Length)) :- setting(fleet, Fleet), list_entry(Fleet, Ship, Length).
no_shape(Cell) :- firm(cell(Cell), water).

% Ships lie straight and do not touch, so no two ship cells meet at a corner.
:- across(_, Cell, Other), shaded(Cell), shaded(Other).

% The fleet has just so many ships of each length.
:- shaded(Cell), not in_piece(Cell).
:- kind_short(Kind).
:- kind_over(Kind).

% There are as many ship cells as the lengths of the fleet add up to.
shaded_total(Total) :- Total = #count { Ship, Cell : piece_cell(Ship, Cell) }.

ray_from(Cell, Direction, 1) :- clue(cell(Cell), _), straight(Direction).
ray_from(Cell, Direction, 1) :- surveyed(cell(Cell)), straight(Direction).
ship_goes_on(Cell, Direction) :- straight(Direction), ray(Cell, Direction, 1, Other), shaded(Cell), shaded(Other).
end_faces(top_end, (1,0); bottom_end, (-1,0); left_end, (0,1); right_end, (0,-1)).
sign(water; ship; single; middle; top_end; bottom_end; left_end; right_end).
clue_domain(cell(Cell), Sign) :- surveyed(cell(Cell)), sign(Sign), not never_shown(Cell, Sign).

% A given cell is water, or the part of a ship that it shows.
true_clue(cell(Cell), water) :- claim(grid, cell(Cell), water), not shaded(Cell).
true_clue(cell(Cell), ship) :- claim(grid, cell(Cell), ship), shaded(Cell).
true_clue(cell(Cell), single) :- claim(grid, cell(Cell), single), shaded(Cell), not ship_goes_on(Cell, _).
true_clue(cell(Cell), middle) :- claim(grid, cell(Cell), middle), ship_goes_on(Cell, (Down, Right)), ship_goes_on(Cell, (-Down, -Right)).
true_clue(cell(Cell), End) :-
    claim(grid, cell(Cell), End), end_faces(End, (Down, Right)), ship_goes_on(Cell, (Down, Right)), not ship_goes_on(Cell, (-Down, -Right)).

% Redundant: every given part is a ship cell.
:- holds(cell(Cell), Part), Part != water, not shaded(Cell).

%gpasp #include "../generate/battleships.lp".
