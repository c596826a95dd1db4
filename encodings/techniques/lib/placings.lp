% For areas that can be tried whole. A placing is one way in which an area could still lie.
% In:  placing_noun(One, Several); open_over(Cell, Placing), for the cells of each that is not yet finished;
%      placings_known(Cell, Steps), where those are all, and reach no farther; optionally placings_clash(Placing, Rival)
%      for a tried_placing/1 and a rival_placing/1 that another rule keeps apart; further placings_see(Cell, Thing)
%      and harm_sees(Cell, Thing).
% Out: looked_over(Cell, Near) and harm_steps(Cell, Near, _), the cells on which a step about Cell rests.

#include "pieces.lp".

#program technique.

% A bound is tested far sooner than a large count is found.
few_placings(Cell) :- placings_known(Cell, _), 1 <= #count { Placing : open_over(Cell, Placing) } <= 40.
open_count(Cell, Count) :- few_placings(Cell), Count = #count { Placing : open_over(Cell, Placing) }.
piece_focus(Cell, Count) :- open_count(Cell, Count), Count <= 16, piece(Cell, First), Cell <= Other : piece(Other, First), few_placings(Other).
may_take(Cell, Other) :- piece_focus(Cell, _), open_over(Cell, Placing), open_over(Other, Placing).
must_take(Cell, Other) :- may_take(Cell, Other), open_over(Other, Placing) : open_over(Cell, Placing).
settles(Cell, Border, inner) :- must_take(Cell, Own), side_between(Own, Other, Border), unsure(Border), must_take(Cell, Other).
settles(Cell, Border, outer) :- must_take(Cell, Own), side_between(Own, Other, Border), unsure(Border), not may_take(Cell, Other).

% Whatever spoils a placing lies at a cell to which no border bars the way.
steps_over(Cell, Cell, Steps) :- settles(Cell, _, _), placings_known(Cell, Steps).
steps_over(Cell, Other, Steps-1) :- steps_over(Cell, Near, Steps), Steps > 0, side_between(Near, Other, Border), not sure(Border).
looked_over(Cell, Near) :- steps_over(Cell, Near, _).
placings_see(Cell, Border) :- looked_over(Cell, Near), side_between(Near, _, Border), not unsure(Border).
placings_see(Cell, cell(Near)) :- looked_over(Cell, Near), printed(cell(Near), _).

% Only one way to lie (3): Only one {Noun} fits over {Cell}, so {so}.
so(Border) :- settles(Cell, Border, outer), piece_focus(Cell, 1), placing_noun(Noun, _).
so_not(Border) :- settles(Cell, Border, inner), piece_focus(Cell, 1), placing_noun(Noun, _).
see(Thing) :- placings_see(Cell, Thing).

% Few ways to lie (3): Only {Count} {Nouns} fit over {Cell}. With each of them, {so}.
so(Border) :- settles(Cell, Border, outer), piece_focus(Cell, Count), 1 < Count, Count <= 4, placing_noun(_, Nouns).
so_not(Border) :- settles(Cell, Border, inner), piece_focus(Cell, Count), 1 < Count, Count <= 4, placing_noun(_, Nouns).
see(Thing) :- placings_see(Cell, Thing).

% All ways to lie (4): Try the {Count} {Nouns} that fit over {Cell}. With each of them, {so}.
so(Border) :- settles(Cell, Border, outer), piece_focus(Cell, Count), 4 < Count, Count <= 16, placing_noun(_, Nouns).
so_not(Border) :- settles(Cell, Border, inner), piece_focus(Cell, Count), 4 < Count, Count <= 16, placing_noun(_, Nouns).
see(Thing) :- placings_see(Cell, Thing).

% A placing may leave no way to cover a cell beside it.
tried_placing(Placing) :- piece_focus(Cell, 2..8), open_over(Cell, Placing).
beside_tried(Placing, Other) :- tried_placing(Placing), open_over(Cell, Placing), side_between(Cell, Other, _), few_placings(Other), not open_over(Other, Placing).
rival_placing(Rival) :- beside_tried(_, Cell), open_over(Cell, Rival).
rival_cell(Cell, Rival) :- rival_placing(Rival), open_over(Cell, Rival).
placings_clash(Placing, Rival) :- tried_placing(Placing), open_over(Cell, Placing), rival_cell(Cell, Rival).
strands(Placing, Cell) :- beside_tried(Placing, Cell), placings_clash(Placing, Rival) : open_over(Cell, Rival).
stranded_by(Cell, Bare) :- piece_focus(Cell, 2..8), open_over(Cell, Placing), strands(Placing, _), Bare = #min { Each : strands(Placing, Each) }.
harmless_over(Cell, Placing) :- stranded_by(Cell, _), open_over(Cell, Placing), not strands(Placing, _).
may_keep(Cell, Other) :- harmless_over(Cell, Placing), open_over(Other, Placing).
must_keep(Cell, Other) :- may_keep(Cell, Other), open_over(Other, Placing) : harmless_over(Cell, Placing).
spares(Cell, Border, inner) :- must_keep(Cell, Own), side_between(Own, Other, Border), unsure(Border), must_keep(Cell, Other).
spares(Cell, Border, outer) :- must_keep(Cell, Own), side_between(Own, Other, Border), unsure(Border), not may_keep(Cell, Other).
harm_steps(Cell, Start, Steps) :- spares(Cell, _, _), stranded_by(Cell, Bare), Start = (Cell; Bare), placings_known(Start, Steps).
harm_steps(Cell, Other, Steps-1) :- harm_steps(Cell, Near, Steps), Steps > 0, side_between(Near, Other, Border), not sure(Border).
harm_sees(Cell, Border) :- harm_steps(Cell, Near, _), side_between(Near, _, Border), not unsure(Border).
harm_sees(Cell, cell(Near)) :- harm_steps(Cell, Near, _), printed(cell(Near), _).

% Room for a neighbour (3): Only {Count} {Nouns} fit over {Cell}, and one of them would leave no way to cover {Bare...or}. So {so}.
so(Border) :- spares(Cell, Border, outer), piece_focus(Cell, Count), Count = 2, placing_noun(_, Nouns), stranded_by(Cell, Bare).
so_not(Border) :- spares(Cell, Border, inner), piece_focus(Cell, Count), Count = 2, placing_noun(_, Nouns), stranded_by(Cell, Bare).
see(Thing) :- harm_sees(Cell, Thing).

% Room for the neighbours (4): Of the {Count} {Nouns} that fit over {Cell}, some would leave no way to cover {Bare...or}. With the others, {so}.
so(Border) :- spares(Cell, Border, outer), piece_focus(Cell, Count), 2 < Count, Count <= 4, placing_noun(_, Nouns), stranded_by(Cell, Bare).
so_not(Border) :- spares(Cell, Border, inner), piece_focus(Cell, Count), 2 < Count, Count <= 4, placing_noun(_, Nouns), stranded_by(Cell, Bare).
see(Thing) :- harm_sees(Cell, Thing).

% Room for all neighbours (5): Of the {Count} {Nouns} that fit over {Cell}, some would leave no way to cover {Bare...or}. With the others, {so}.
so(Border) :- spares(Cell, Border, outer), piece_focus(Cell, Count), Count > 4, placing_noun(_, Nouns), stranded_by(Cell, Bare).
so_not(Border) :- spares(Cell, Border, inner), piece_focus(Cell, Count), Count > 4, placing_noun(_, Nouns), stranded_by(Cell, Bare).
see(Thing) :- harm_sees(Cell, Thing).
