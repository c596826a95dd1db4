%* genre
title: Slalom
aliases: [Suraromu]
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits the circle, no black cell
  and no cell twice. A dotted line is a gate. The loop goes straight across each gate exactly once, and the circle tells how
  many gates there are. A number in a black cell tells in which place the gate that it points at comes, as the loop is
  followed from the circle in one of its two directions. A number with no arrow speaks of a gate that ends at its cell.
group: lines
size: {max: 40, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: o for the start, = and i for the cells of a gate that runs across or down, x for a black cell, or one with a
      number such as 3E or 3
    required: true
    value: tuple
    min: 1
    max: 400
    choices: [N, E, S, W]
    parts:
      order: {value: number}
      way: {value: direction}
    forms: ['{order}{way}', '{order}']
    draw: black
    signs:
      o: {name: start, draw: white-circle, count: 1}
      "=": {name: gate_across, draw: gate-across, noun: gate}
      i: {name: gate_down, draw: gate-down, noun: gate}
      x: {name: wall, draw: black, noun: black cell}
    dropped: x
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  slalom, suraromu: {data: gates grid, always: d}
*%
% In:  marked(Cell, Sign); clues cell(Cell) with the value (Order, Direction), where a missing direction is `none`.
% Out: link(Cell, Other).

#include "../lib/directed_loop.lp".
#include "../lib/gates.lp".
#include "../lib/grid_clues.lp".
#include "../lib/loop_inside.lp".

#defined false_clue/2.

black(Cell) :- given(cell(Cell), _).
black(Cell) :- marked(Cell, wall).
walkable(Cell) :- cell(Cell), not black(Cell).
gate_line(Cell, (0,1)) :- marked(Cell, gate_across).
gate_line(Cell, (1,0)) :- marked(Cell, gate_down).

loop_start(Cell) :- marked(Cell, start).

% The loop visits the circle.
:- loop_start(Cell), not occupied(Cell).

% The first gate is on the loop, as any other.
anchor(Cell) :- Gate = #min { Each : gate_cell(Each, _) }, gate_cell(Gate, Cell).

checkpoint(Cell) :- gate_line(Cell, _).
checkpoint_total(Gates) :- Gates = { gate_cell(Gate, Gate) }.
gate_order(Gate, Order) :- gate_cell(Gate, Cell), checkpoints_passed(Cell, Order), Order > 0.

gate_end(Cell, (Down, Right), Gate) :-
    black(Cell), straight((Down, Right)), next(Cell, (Down, Right), Other), gate_line(Other, (|Down|, |Right|)), gate_cell(Gate, Other).
gate_end(Cell, none, Gate) :- clue(cell(Cell), (_, none)), gate_end(Cell, Direction, Gate), straight(Direction).

% A number tells in which place its gate comes, on the way round from the circle.
true_clue(cell(Cell), (Order, Way)) :- claim(grid, cell(Cell), (Order, Way)), gate_end(Cell, Way, Gate), gate_order(Gate, Order).

% A number is no lie if it holds on the other way round, together with all true ones.
true_backwards(cell(Cell), (Order, Way)) :- false_clue(_, _), asked(cell(Cell), (Order, Way)),
    gate_end(Cell, Way, Gate), checkpoint_total(Gates), gate_order(Gate, Gates + 1 - Order).
true_clue(Id, Value) :- false_clue(Id, Value), true_backwards(Id, Value), true_backwards(Other, Meant) : holds(Other, Meant).

clue_domain(cell(Cell), (1..Gates, Way)) :- grid_site(Cell), gate_end(Cell, Way, _), checkpoint_total(Gates).

%gpasp #include "../generate/slalom.lp".

#program draw.

% The circle tells how many gates there are.
draw_text(Start, Gates) :- marked(Start, start), Gates = #count {
    Row, Column : marked((Row, Column), gate_across), not marked((Row, Column-1), gate_across);
    Row, Column : marked((Row, Column), gate_down), not marked((Row-1, Column), gate_down) }.
