%* genre
title: Pencils
rules: Fill the grid with pencils and the lines that they draw. A pencil has a straight body, one cell wide, and a tip in
  the next cell at one end, which points away from it. From the tip, a line runs through the centres of as many further
  cells as the body has, horizontally and vertically. Each cell belongs to exactly one body, tip or line. A number lies
  in a body and gives its length, and a question mark lies in a body of any length. Some tips are given.
group: lines
size: {max: 30, default: 8}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: the length of a body, ? for a body of any length, or ^ v < > for a tip that points that way
    value: number
    min: 1
    signs:
      "?": {name: hidden, noun: question mark, clue: true}
      "^": {name: up, draw: tip, way: N, noun: tip, clue: true}
      v: {name: down, draw: tip, way: S, noun: tip, clue: true}
      "<": {name: left, draw: tip, way: W, noun: tip, clue: true}
      ">": {name: right, draw: tip, way: E, noun: tip, clue: true}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of a pencil's line along it, or 0 if it has none.
    Only a length's last digit is written.
draw: {grid: dashed, shaded: grey, values: {N: tip, E: tip, S: tip, W: tip}}
puzzlink:
  pencils: {data: "numbers-or-ways grid N=^ S=v W=< E=>"}
*%
% In:  clues cell(Cell): a number, hidden, or the name of a tip.
% Out: shaded(Cell) for the bodies; value(Cell, Bearing) for the tips, such as "N"; link(Cell, Other).
% A line tells how long its pencil is, so these also say where bodies that touch end.

#include "../lib/adjacent.lp".
#include "../lib/arrow_signs.lp".
#include "../lib/grid_clues.lp".

#defined false_clue/2.  #defined longest_pencil/1.

bearing((-1,0), "N"; (0,1), "E"; (1,0), "S"; (0,-1), "W").
firm_tip(Cell, Way) :- firm(cell(Cell), Sign), sign_points(Sign, Way).
firm_body(Cell) :- firm(cell(Cell), _), not firm_tip(Cell, _).
firm_length(Cell, Length) :- firm_body(Cell), firm(cell(Cell), Length), Length != hidden.

% The cells behind a tip, from step 0. Firm clues keep the grounding small.
behind(Tip, Way, 0, Tip) :- cell(Tip), straight(Way), not firm(cell(Tip), _).
behind(Tip, Way, 0, Tip) :- firm_tip(Tip, Way).
behind(Tip, (Down, Right), Step+1, Cell) :- behind(Tip, (Down, Right), Step, (Row, Column)), Cell = (Row-Down, Column-Right),
    cell(Cell), not firm_tip(Cell, _), not longest_pencil(Step).
mismeasured(Tip, Way, Length) :- behind(Tip, Way, Step, Cell), firm_length(Cell, Other), behind(Tip, Way, Length, _), Step <= Length != Other.
{ pencil(Tip, Way, Length) } :- behind(Tip, Way, Length, _), Length > 0, not mismeasured(Tip, Way, Length).

pencil_reaches(Tip, Way, Length) :- pencil(Tip, Way, Length).
pencil_reaches(Tip, Way, Step-1) :- pencil_reaches(Tip, Way, Step), Step > 0.
value(Tip, Bearing) :- pencil_reaches(Tip, Way, 0), bearing(Way, Bearing).
shaded(Cell) :- pencil_reaches(Tip, Way, Step), behind(Tip, Way, Step, Cell), Step > 0.

{ runs_to(Cell, Next) } :- adjacent(Cell, Next), not firm_body(Cell), not firm(cell(Next), _).
link(Cell, Other) :- runs_to(Cell, Other), Cell < Other.
link(Cell, Other) :- runs_to(Other, Cell), Cell < Other.

% Each cell belongs to exactly one body, tip or line.
:- cell(Cell), not 1 { pencil_reaches(Tip, Way, Step) : behind(Tip, Way, Step, Cell); runs_to(Last, Cell) } 1.
:- behind(Tip, Way, 0, _), 2 { pencil(Tip, Way, Length) }.

% A line starts at a tip, never branches, and runs through as many further cells as its pencil's body has.
steps_left(Tip, Length) :- pencil(Tip, _, Length).
steps_left(Next, Steps-1) :- steps_left(Cell, Steps), Steps > 1, runs_to(Cell, Next).
:- steps_left(Cell, _), not 1 { runs_to(Cell, Next) } 1.
:- runs_to(Cell, _), not steps_left(Cell, _).

% Redundant: a line has only one length.
:- cell(Cell), 2 { steps_left(Cell, Steps) }.

clue_domain(cell(Cell), Sign) :- surveyed(cell(Cell)), sign_points(Sign, Way), behind(Cell, Way, 1, _).
clue_domain(cell(Cell), 1..Most) :- surveyed(cell(Cell)), Most = #max { 0; Step : behind(_, _, Step, _) }.

% A number lies in a body of that length, a question mark in any body, and a given tip stays as it is.
true_clue(cell(Cell), Length) :- claim(grid, cell(Cell), Length), behind(Tip, Way, Step, Cell), pencil(Tip, Way, Length), 0 < Step <= Length.
true_clue(cell(Cell), hidden) :- claim(grid, cell(Cell), hidden), shaded(Cell).
true_clue(cell(Cell), Sign) :- claim(grid, cell(Cell), Sign), sign_points(Sign, Way), pencil_reaches(Cell, Way, 0).
:- false_clue(cell(Cell), _), not shaded(Cell).

#include "../lib/framed.lp".
%gpasp #include "../generate/pencils.lp".

#program draw.

% The outline of each body, once the lines are whole and so tell its length.
joins(Cell, Other; Other, Cell) :- link(Cell, Other).
unfinished :- cell(Cell), not shaded(Cell), not joins(Cell, _).
on_line(Tip, Tip) :- value(Tip, _), not unfinished.
on_line(Tip, Other) :- on_line(Tip, Cell), joins(Cell, Other).
in_body((Row, Column), (Row - Step*Down, Column - Step*Right)) :- value((Row, Column), Bearing),
    (Bearing, Down, Right) = ("N", -1, 0; "E", 0, 1; "S", 1, 0; "W", 0, -1), Cells = { on_line((Row, Column), _) }, Step = 1..Cells-1.
draw_line(corner((Row-Up, Column-1)), corner((Row-Up, Column)), border) :-
    in_body(Tip, (Row, Column)), shaded((Row, Column)), Up = 0..1, not in_body(Tip, (Row+1 - 2*Up, Column)).
draw_line(corner((Row-1, Column-Back)), corner((Row, Column-Back)), border) :-
    in_body(Tip, (Row, Column)), shaded((Row, Column)), Back = 0..1, not in_body(Tip, (Row, Column+1 - 2*Back)).
