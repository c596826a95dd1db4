#include "../lib/loop_sides.lp".

#program technique.

source_rests_on(words("the shaded cell", Cell), shaded(Cell)) :- square_plane, sure(shaded(Cell)).
side_from((Row-1..Row, Column-1..Column), Source, outside) :- source_rests_on(Source, shaded((Row, Column))).

inner_corner_of((Row, Column), Corner) :- unsure(shaded((Row, Column))), Corner != #sup,
    Corner = #min { (R, C) : R = Row-1..Row, C = Column-1..Column, known_side((R, C), _, inside, _) }.
inner_path(Cell, Corner) :- inner_corner_of(Cell, Corner).
inner_path(Cell, Before) :- inner_path(Cell, Corner), side_before(Corner, Before, _).

% Beside the inside (3): {Inside}. A shaded cell lies wholly outside, so the loop visits {Cell...}.
so_not(shaded(Cell)) :- inner_corner_of(Cell, Corner), side_words(Corner, Inside).
see(Way) :- inner_corner_of(Cell, Corner), side_words(Corner, Inside), inner_path(Cell, Passed), side_before(Passed, _, Way), possible(Way).
see(corner(Corner)) :- inner_corner_of(_, Corner), side_words(Corner, Inside).
see(Thing) :- inner_corner_of(_, Corner), side_words(Corner, Inside), known_side(Corner, Source, _, _), source_rests_on(Source, Thing).
