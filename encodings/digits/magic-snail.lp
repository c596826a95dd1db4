%* genre
title: Magic Snail
aliases: [Magic Spiral, Magic Labyrinth]
rules: Along the spiral, from its entrance at the top left to the middle, the digits read 1, 2 and so on up to the greatest,
  over and over.
size: {default: 6}
boards: {with: [square cells, no seam]}
*%
% In:  setting(digits, Greatest); clues cell(Cell).
% Out: value(Cell, Digit).

#include "../lib/gapped.lp".

% The spiral winds clockwise through each ring of cells, from the ring's top left corner. It goes on over holes.
snail_ring(Low, High, Size**2 - (High - Low + 1)**2) :- size(Size, _), Low = 1..(Size+1)/2, High = Size + 1 - Low.
snail_step(Before + 1, (Low, Low)) :- snail_ring(Low, Low, Before).
snail_step(Before + Along + 1, (Low, Low + Along); Before + Side + Along + 1, (Low + Along, High);
           Before + 2*Side + Along + 1, (High, High - Along); Before + 3*Side + Along + 1, (High - Along, Low)) :-
    snail_ring(Low, High, Before), Side = High - Low, Along = 0..Side-1.

% The digit that comes next, before each step.
snail_wants(1, 1).
snail_wants(Step+1, Digit \ Greatest + 1) :- snail_step(Step, Cell), value(Cell, Digit), setting(digits, Greatest).
snail_wants(Step+1, Digit) :- snail_wants(Step, Digit), snail_step(Step, Cell), not cell_has_digit(Cell).

% Along the spiral, the digits count up from 1, over and over.
:- snail_step(Step, Cell), value(Cell, Digit), not snail_wants(Step, Digit).

% Redundant: only one digit comes next, and the spiral ends with the greatest.
:- snail_step(Step, _), not 1 { snail_wants(Step, Digit) } 1.
:- size(Size, _), not snail_wants(Size**2 + 1, 1).

#program draw.

% Each ring has a wall round it, with a gap to the left of its first cell. The wall under that cell closes the ring.
snail_wall(Low, High) :- size(Size, _), Low = 0..(Size-1)/2, High = Size - Low.
draw_line(corner((Low, Low)), corner((Low, High)), border) :- snail_wall(Low, High), Low > 0.
draw_line(corner((Low, High)), corner((High, High)), border) :- snail_wall(Low, High), Low > 0.
draw_line(corner((High, Low)), corner((High, High)), border) :- snail_wall(Low, High), Low > 0.
draw_line(corner((Low+1, Low)), corner((High, Low)), border) :- snail_wall(Low, High), 0 < Low < High - 1.
draw_line(corner((Low+1, Low)), corner((Low+1, Low+1)), border) :- snail_wall(Low, High), Low < High - 1.
draw((1, 0), arrow, (0, 1)).

#program base.

%gpasp #include "../generate/magic-snail.lp".
