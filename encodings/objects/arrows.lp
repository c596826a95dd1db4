%* genre
title: Arrows
aliases: [Arrows (Irregular), Irregular Arrows]
rules: Draw an arrow in each empty framed cell, in one of eight directions, so that it points at one number or
  more. A number says how many arrows point at its cell. Nothing blocks an arrow, and a question mark stands
  for any number.
group: objects
size: {max: 40, default: 8}
boards: {with: [straight lines, no seam]}
ground_once: true
keys:
  grid:
    place: grid
    required: true
    about: a number, ? for a hidden number, o for an arrow cell, . for a gap
    value: number
    signs: {"?": {name: hidden}, o: {name: arrow, draw: frame}}
    dropped: "?"
answer:
  reads: glyph
  only: arrow
  any_of: IZN
  about: For each arrow in a marked line, I if it is horizontal or vertical, Z if it points up right or down left,
    and N if it points up left or down right.
draw: {grid: gaps}
*%
% In:  marked(Cell, arrow), marked(Cell, hidden), clues cell(Cell).
% Out: arrow(Cell, Direction), and glyph(Cell, Letter) for the answer key.

#include "../lib/grid_clues.lp".
#include "../lib/rays.lp".

numbered(Cell) :- given(cell(Cell), _).
numbered(Cell) :- marked(Cell, hidden).

% Nothing blocks an arrow: it points at every numbered cell up to the border.
ray_from(Cell, Direction, #sup) :- marked(Cell, arrow), direction(Direction).
aims(Cell, Direction, Target) :- marked(Cell, arrow), ray(Cell, Direction, _, Target), numbered(Target).

% Each arrow cell gets one direction, which points at a number.
{ arrow(Cell, Direction) } :- aims(Cell, Direction, _).
:- marked(Cell, arrow), not 1 { arrow(Cell, Direction) } 1.

% A number says how many arrows point at its cell.
clue_domain(cell(Target), 0..Most) :- grid_site(Target), Most = #count { Cell : aims(Cell, _, Target) }.
true_clue(cell(Target), Count) :-
    claim(grid, cell(Target), Count), Count { arrow(Cell, Direction) : aims(Cell, Direction, Target) } Count.

slope(0, "I"; -1, "Z"; 1, "N").
glyph(Cell, Letter) :- arrow(Cell, (Down, Right)), slope(Down * Right, Letter).
#show glyph/2.

%gpasp #include "../generate/arrows.lp".
