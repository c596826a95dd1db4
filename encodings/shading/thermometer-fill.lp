%* genre
title: Thermometers
rules: Fill each thermometer from its bulb without a gap, by shading none, some or all of its cells. A cell in no
  thermometer stays unshaded. A number outside counts the shaded cells in its row or column.
group: shading
size: {max: 50, default: 10}
boards: {with: [square cells]}
keys:
  tubes:
    place: path
    clue: false
    directed: true
    distinct: true
    disjoint: true
    diagonal: false
    draw: thermometer
    noun: thermometer
    about: paths from the bulb, by the sides of cells
  top, left: {place: side, value: number, max: 50, about: the number of shaded cells in the line}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
*%
% In:  on_path(path(tubes, Tube), Index, Cell); clues sight(Start, Direction).
% Out: shaded(Cell).

#include "../lib/line_counts.lp".

{ shaded(Cell) } :- cell(Cell).

% A cell in no thermometer is not shaded.
:- shaded(Cell), not on_path(path(tubes, _), _, Cell).

% A thermometer is filled from its bulb, without a gap.
:- on_path(path(tubes, Tube), Index, Cell), on_path(path(tubes, Tube), Index+1, Next), shaded(Next), not shaded(Cell).

%gpasp #include "../generate/thermometer-fill.lp".
