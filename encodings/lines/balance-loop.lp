%* genre
title: Balance Loop
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits every circle and no cell
  twice. From a circle, two straight pieces of the loop run to its next turns; the loop may turn on the circle or not. The
  two pieces are equally long at a white circle, and of different lengths at a black one. A number is the sum of their
  lengths, counted in steps from cell to cell.
group: lines
size: {max: 40, default: 10}
boards: {with: [straight lines]}
keys:
  grid:
    place: grid
    about: w for a white circle or b for a black one, with its number if it has one, such as w4
    noun: circle
    value: tuple
    max: 80
    parts:
      colour: {signs: {w: {name: white, draw: white-circle}, b: {name: black, draw: black-circle}}}
      total: {value: number}
    forms: ['{colour}{total}', '{colour}', '{total}{colour}']
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  balance: {data: circles grid, means: {f: full-loop}}
*%
% In:  clues cell(Cell) with the value (Colour, Total), where a missing total is `none`.
% Out: link(Cell, Other).

#include "../lib/arms.lp".
#include "../lib/grid_clues.lp".
#include "../lib/loop_inside.lp".

#defined false_clue/2.

walkable(Cell) :- cell(Cell).
circle(Cell) :- clue(cell(Cell), _).
circle(Cell) :- surveyed(cell(Cell)).

% An arm is a straight piece from a circle. One that takes up a firm total alone is too long already.
arm_limit(Cell, Total) :- firm(cell(Cell), (_, Total)), Total != none, not surveyed(cell(Cell)).
arms_from(Cell, Total) :- arm_limit(Cell, Total).
arms_from(Cell, #sup) :- circle(Cell), not arm_limit(Cell, _).

% A loop that runs straight round a cylinder has no turn, and so no arms.
endless :- wraps(columns), not turn(_).
other_arm(Cell, Direction, Step) :- arm(Cell, Other, Step), straight(Direction), Direction != Other.
uneven(Cell) :- arm(Cell, Direction, Step), not other_arm(Cell, Direction, Step).
balance(Cell, white) :- circle(Cell), occupied(Cell), not uneven(Cell), not endless.
balance(Cell, black) :- uneven(Cell).

arms_total(Cell, none) :- circle(Cell).
arms_total(Cell, Total) :-
    asked(cell(Cell), (_, Total)), Total != none, Total #count { Direction, Step : arm(Cell, Direction, Step) } Total.

% The loop visits each circle. Its two straight pieces are equal if it is white, unequal if black, and add up to its number.
true_clue(cell(Cell), (Colour, Total)) :- claim(grid, cell(Cell), (Colour, Total)), balance(Cell, Colour), arms_total(Cell, Total).
:- false_clue(cell(Cell), (Colour, _)), not balance(Cell, Colour).

% Redundant: each straight piece from a white circle is half as long as its number.
half_total(Cell, Half) :- holds(cell(Cell), (white, Total)), size(Rows, Columns), Half = 1..Rows+Columns, Total = 2*Half.
:- half_total(Cell, Half), arm(Cell, Direction, Half+1).
:- half_total(Cell, Half), arm(Cell, Direction, 1), not arm(Cell, Direction, Half).

longest_arms(Rows + Columns - 2) :- size(Rows, Columns), square_cells.
longest_arms(2 * (Rows + Columns)) :- size(Rows, Columns), not square_cells.
clue_domain(cell(Cell), (white, (none; 2 * (1..Most/2)); black, (none; 3..Most))) :- surveyed(cell(Cell)), longest_arms(Most).

% Every circle is on the loop.
anchor(Cell) :- earliest_clue(cell(Cell)), holds(cell(Cell), _).

%gpasp #include "../generate/balance-loop.lp".
