%* genre
title: Araf
rules: Divide the grid along its lines into areas, each in one piece and each with exactly two clues. An area has more
  cells than one of its numbers, and fewer than the other. A question mark stands for any number.
size: {max: 20, default: 7}
boards: any
keys:
  grid:
    place: grid
    about: a number, or ? for one that is hidden
    value: number
    draw: white-circle
    signs: {"?": {name: hidden, draw: white-circle}}
    dropped: "?"
draw: {grid: dashed}
clingo: [--eq=0, --trans-ext=no, --save-progress=1]
puzzlink:
  araf: {data: numbers grid}
*%
% In:  clues cell(Cell); marked(Cell, hidden).
% Out: area_border(Cell, Other). An area has two names: the cells of its clues.

#include "../lib/areas.lp".
#include "../lib/grid_clues.lp".
#include "../lib/seeded_areas.lp".

#defined choosing_numbers/0.

source(Cell) :- given(cell(Cell), _).
source(Cell) :- marked(Cell, hidden).
area_seed(Source, Source) :- source(Source).

% Two firm numbers can share an area only if a size between them is enough to join them.
most_cells((Row, Column), (R, C), High-1) :- firm(cell((Row, Column)), Low), firm(cell((R, C)), High),
    Low + 1 < High, stride(Stride), Stride * (|Row - R| + |Column - C|) + 1 < High.
most_cells(Other, Source, Most) :- most_cells(Source, Other, Most).
open_ended :- source(Source), not firm(cell(Source), _).
open_ended :- size(Rows, Columns), most_cells(_, _, Most), Most > Rows * Columns.
walk_from(Source, Source) :- source(Source), open_ended.
walk_from(Source, Source, Steps) :- source(Source), not open_ended, Steps = #max { 0; Most-1 : most_cells(Source, _, Most) }.
walk_barred(Source, Other) :- firm(cell(Source), _), firm(cell(Other), _), Source != Other, not most_cells(Source, Other, _).

% Every cell lies in an area with exactly two clues.
:- cell(Cell), not 2 { area_holds(Source, Cell) } 2.
:- area_holds(Source, Cell), area_step(Cell, Other), not area_holds(Source, Other).

% An area has more cells than one of its numbers, and fewer than the other.
too_low(Source, Number) :- asked(cell(Source), Number), Number+1 { area_holds(Source, Cell) }.
too_high(Source, Number) :- asked(cell(Source), Number), { area_holds(Source, Cell) } Number-1.
holds_low(Source) :- holds(cell(Source), Number), too_low(Source, Number).
holds_high(Source) :- holds(cell(Source), Number), too_high(Source, Number).
low_taken(Source) :- area_holds(Source, Other), Other != Source, holds_low(Other).
high_taken(Source) :- area_holds(Source, Other), Other != Source, holds_high(Other).
clue_domain(cell(Source), 0..Rows*Columns+1) :- grid_site(Source), size(Rows, Columns), not choosing_numbers.
true_clue(cell(Source), Number) :- claim(grid, cell(Source), Number), too_low(Source, Number), not low_taken(Source).
true_clue(cell(Source), Number) :- claim(grid, cell(Source), Number), too_high(Source, Number), not high_taken(Source).

% Redundant: each number shares its area with exactly one other number.
:- source(Source), not 2 { area_holds(Source, Other) : source(Other) } 2.
:- area_holds(Source, Other), source(Other), not area_holds(Other, Source).

% Redundant: a cell needs a pair of numbers that leave enough cells to join all three.
could_share((Row, Column), (R, C), (Y, X)) :- square_plane, not open_ended, most_cells((Row, Column), (R, C), Most),
    within_walk((Row, Column), (Y, X)), |Row - R| + |Row - Y| + |R - Y| + |Column - C| + |Column - X| + |C - X| < 2 * Most.
:- square_plane, not open_ended, area_holds(Source, Cell), not area_holds(Source, Other) : could_share(Source, Other, Cell).

#include "../lib/framed.lp".
%gpasp #include "../generate/araf.lp".

#program explain.

% A clue that has a switch prunes nothing, so these lemmas do what most_cells/3 does for firm ones.
number_span(Source, Least, Most) :- asked(cell(Source), _),
    Least = #min { Number : asked(cell(Source), Number) }, Most = #max { Number : asked(cell(Source), Number) }.
near_enough((Row, Column), (R, C), (Y, X); (R, C), (Row, Column), (Y, X)) :-
    number_span((Row, Column), Low, _), number_span((R, C), _, High), (Row, Column) != (R, C), Low + 1 < High, cell((Y, X)), stride(Stride),
    Stride * (|Row - R| + |Row - Y| + |R - Y| + |Column - C| + |Column - X| + |C - X|) / 2 < High - 1.
has_number(Source) :- holds(cell(Source), _).
lacks_number(Source) :- area_holds(Source, Other), source(Other), not has_number(Other).

% Two numbers share an area only if some size lies between them, and is enough to join them.
:- area_holds(Source, Other), Source != Other, has_number(Source), has_number(Other), not near_enough(Source, Other, Source).

% An area reaches no farther than its greater number allows.
:- area_holds(Source, Cell), not lacks_number(Source), not area_holds(Source, Other) : near_enough(Source, Other, Cell).
