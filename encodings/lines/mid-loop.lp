%* genre
title: Mid-Loop
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits no cell twice. It goes
  straight through every dot, and each dot is the exact middle of the straight piece on which it lies.
group: lines
size: {max: 40, default: 10}
boards: {with: [square cells, no seam]}
keys:
  dots: {place: point, diagonal: false, draw: black-circle, about: "for each dot its cell, or the two cells at its sides"}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  midloop: {data: "dots dots 1=(a white dot) 2=1", means: {f: full-loop}}
*%
% In:  clues mark(mid_loop, (First, Last)), with the cells at the dot, which may be the same.
% Out: link(Cell, Other).

#include "../lib/arms.lp".
#include "../lib/claims.lp".
#include "../lib/loop_inside.lp".

walkable(Cell) :- cell(Cell).

slot(mid_loop, (Cell, Cell)) :- cell(Cell).
slot(mid_loop, (Cell, Other)) :- beside(Cell, Other).
clue_domain(mark(mid_loop, At), dots) :- surveyed(mark(mid_loop, At)).
claim(dots, mark(mid_loop, At), dots) :- asked(mark(mid_loop, At), dots).
dot(At) :- claim(dots, mark(mid_loop, At), dots).

% The two halves of a dot's piece start from its cells, in opposite directions.
dot_axis((Cell, Cell), Axis) :- dot((Cell, Cell)), axis(Axis).
dot_axis((Cell, Other), Axis) :- dot((Cell, Other)), axis(Axis), next(Cell, Axis, Other).
halves((First, Last), First, (-Down, -Right), Last, (Down, Right); (First, Last), Last, (Down, Right), First, (-Down, -Right)) :-
    dot_axis((First, Last), (Down, Right)).
arms_from(Cell, #sup) :- halves(_, Cell, _, _, _).
off_centre(At) :- halves(At, Cell, Direction, Other, Back), arm(Cell, Direction, Steps), not arm(Other, Back, Steps).
on_loop((Cell, Cell)) :- dot((Cell, Cell)), occupied(Cell).
on_loop((Cell, Other)) :- dot((Cell, Other)), link(Cell, Other).

% The loop goes straight through each dot, and runs equally far on both sides before it turns.
true_clue(mark(mid_loop, At), dots) :- claim(dots, mark(mid_loop, At), dots), on_loop(At), not off_centre(At).

% Every dot is on the loop.
anchor(Cell) :- (Cell, Other) = #min { At : clue(mark(mid_loop, At), _) }, holds(mark(mid_loop, (Cell, Other)), _).

%gpasp #include "../generate/mid-loop.lp".
