%* genre
title: Castle Wall
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits no cell twice and no
  clue cell. White clue cells lie inside the loop, black ones outside it, and grey ones on either side. A number counts
  the steps from cell to cell that the loop takes along its arrow, between the clue and the border, past other clues.
group: lines
size: {max: 60, default: 10}
boards: {with: [straight lines, no seam]}
keys:
  grid:
    place: grid
    about: w inside the loop, b outside or x either, after a number and its arrow if it has them, such as 2E:w
    value: tuple
    max: 60
    choices: [N, E, S, W]
    parts:
      count: {value: number}
      way: {value: direction}
      side: {signs: {w: {name: inside, draw: white}, b: {name: outside, draw: black}, x: {name: either, draw: grey}}}
    forms: ['{count}{way}:{side}', '{side}']
    signs: {x: {name: grey, draw: grey}}
    dropped: x
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  castle: {data: shaded-pointers grid}
*%
% In:  marked(Cell, grey); clues cell(Cell) with the value (Count, Direction, Side), where a missing part is `none`.
% Out: link(Cell, Other).

#include "../lib/grid_clues.lp".
#include "../lib/loop_inside.lp".
#include "../lib/rays.lp".

#defined false_clue/2.

tower(Cell) :- given(cell(Cell), _).
tower(Cell) :- marked(Cell, grey).
walkable(Cell) :- cell(Cell), not tower(Cell).

uses(grid, enclosed).
lies(Cell, inside) :- tower(Cell), enclosed(Cell).
lies(Cell, outside) :- tower(Cell), not enclosed(Cell).
lies(Cell, either) :- tower(Cell).

% The steps ahead of a clue, each in reading order.
ray_from(Cell, Direction, #sup) :- clue(cell(Cell), (_, Direction, _)), Direction != none.
ray_from(Cell, Direction, #sup) :- grid_site(Cell), straight(Direction).
step_ahead(Cell, Direction, From, To) :- tower(Cell),
    ray(Cell, Direction, Step, One), ray(Cell, Direction, Step+1, Two), (From, To) = (One, Two; Two, One), edge(From, To).

steps_ahead(Cell, none, none) :- tower(Cell).
steps_ahead(Cell, Count, Direction) :- asked(cell(Cell), (Count, Direction, _)), Count != none,
    Count { link(From, To) : step_ahead(Cell, Direction, From, To) } Count.

% A white clue is inside the loop and a black one outside. Its number counts the loop's steps along its arrow.
true_clue(cell(Cell), (Count, Direction, Side)) :-
    claim(grid, cell(Cell), (Count, Direction, Side)), lies(Cell, Side), steps_ahead(Cell, Count, Direction).
:- false_clue(cell(Cell), (_, _, Side)), not lies(Cell, Side).

% A new clue is white or black, and points where the loop could run.
clue_form(Cell, Direction, Side) :- surveyed(cell(Cell)), clue(cell(Cell), (_, Direction, Side)), Direction != none.
clue_form(Cell, Direction, (inside; outside)) :- grid_site(Cell), step_ahead(Cell, Direction, _, _).
clue_domain(cell(Cell), (none, none, (inside; outside))) :- grid_site(Cell).
clue_domain(cell(Cell), (0..Most, Direction, Side)) :-
    clue_form(Cell, Direction, Side), Most = #count { From : step_ahead(Cell, Direction, From, _) }.

% The loop takes a step ahead of a positive number. The highest printed one only picks the clue.
highest(Cell, Direction) :- (_, Cell, Direction) = #max { (Count, At, Way) : clue(cell(At), (Count, Way, _)), Count != none }.
anchor(From) :-
    highest(Cell, Direction), holds(cell(Cell), (Count, Direction, _)), Count > 0, step_ahead(Cell, Direction, From, _).

%gpasp #include "../generate/castle-wall.lp".
