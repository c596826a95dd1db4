%* genre
generate: {max: 12, always: [up, down, left, right], density: [0.2, 0.45]}
*%
#include "full_regions.lp".

#program layout.

% About one cell in seven is black, and no two of those share a side.
Area/8 { patch_hole(Cell) : cell(Cell) } Area/6 :- area(Area).
:- patch_hole(Cell), patch_hole(Other), adjacent(Cell, Other).
:- window(4, Window), not patch_hole(Cell) : in_window(4, Window, Cell).

% Large regions need many givens, and single cells are givens themselves. So a hard puzzle has neither.
#defined _aimed/1.
patches(regions, 1, 5) :- not _aimed(hard).
patches(regions, 2, 4) :- _aimed(hard).
patch_quota(regions, 1, 0, 1 + Area/40; regions, 5, 0, Area/12) :- area(Area).
:- adjacent(Cell, Other), trial(Cell, Digit), trial(Other, Digit), not patch_hole(Cell), not patch_hole(Other).

% Each black cell can have an arrow.
trial_beside(Cell, Digit, Other) :- patch_hole(Cell), adjacent(Cell, Other), not patch_hole(Other), trial(Other, Digit).
:- patch_hole(Cell), Digit = 1..5, 2 { trial_beside(Cell, Digit, Other) }, not trial_beside(Cell, Greater, _) : Greater = Digit+1..5.

#program generate.

:- cell(Cell), not region(Cell, _), not true_clue(cell(Cell), _).
