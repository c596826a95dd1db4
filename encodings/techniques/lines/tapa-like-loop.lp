% A pattern is a way for the loop to pass a ring. Its first eight bits are the steps from each place to the next, and four
% more are the corners that it visits alone.

step_in(Steps, Index) :- Steps = 0..255, Index = 1..8, Steps & 2**(Index-1) != 0.
steps_at(Steps, Index, Count) :- Steps = 0..255, Index = 1..8, Count = { step_in(Steps, Index); step_in(Steps, (Index + 6) \ 8 + 1) }.
lone_in(Lone, 2*Corner + 1) :- Lone = 0..15, Corner = 0..3, Lone & 2**Corner != 0.
ring_pattern((Steps, Lone)) :- Steps = 0..255, Lone = 0..15, steps_at(Steps, Index, 0) : lone_in(Lone, Index).
steps_cover(Steps, Start, 2) :- step_in(Steps, Start), steps_at(Steps, Start, 1).
steps_cover(Steps, Start, Cells+1) :- steps_cover(Steps, Start, Cells), step_in(Steps, (Start + Cells - 2) \ 8 + 1).
pattern_piece((Steps, Lone), Start, Cells) :- ring_pattern((Steps, Lone)), steps_cover(Steps, Start, Cells), not steps_cover(Steps, Start, Cells+1).
pattern_piece((Steps, Lone), Index, 1) :- ring_pattern((Steps, Lone)), lone_in(Lone, Index).
pattern_piece((255, 0), 1, 8).
pattern_pieces(Pattern, Count) :- ring_pattern(Pattern), Count = { pattern_piece(Pattern, Start, Cells) }.
list_times(List, Cells, Times) :- list_entry(List, _, Cells), Cells != hidden, Times = { list_entry(List, Index, Cells) }.
list_lacks(List, Pattern) :- list_length(List, Count), pattern_pieces(Pattern, Count), list_times(List, Cells, Times), { pattern_piece(Pattern, Start, Cells) } < Times.
list_pattern(List, Pattern) :- list_length(List, Count), pattern_pieces(Pattern, Count), not list_lacks(List, Pattern).
list_pattern("?", (0, 0)) :- option(hidden_zero).

% What a pattern asks of each step of a ring, and how many lines it sends outwards from each place.
ring_link(Cell, Index, Link) :- given(cell(Cell), _), ring_of(Cell, Index, One), ring_of(Cell, Index \ 8 + 1, Two), loop_way(One, Two, Link).
outer_link(Cell, Index, Link) :- given(cell(Cell), _), ring_of(Cell, Index, Place), loop_way(Place, Other, Link), Other != Cell, not ring_of(Cell, _, Other).
sends((Steps, Lone), Index, 2) :- list_pattern(_, (Steps, Lone)), lone_in(Lone, Index).
sends((Steps, Lone), Index, Count \ 2) :- list_pattern(_, (Steps, Lone)), steps_at(Steps, Index, Count), not lone_in(Lone, Index).

#program technique.

% Clue's cell (0): The loop does not visit {Clue}.
so_not(Link) :- switched_on(Clue, _), Clue = cell(Cell), loop_way(Cell, _, Link).

ring_way(Cell, Link) :- printed(cell(Cell), _), ring_link(Cell, _, Link).
ring_way(Cell, Link) :- printed(cell(Cell), _), outer_link(Cell, _, Link).
open_ring(Cell) :- ring_way(Cell, Link), unsure(Link).
step_may(Cell, Index) :- open_ring(Cell), ring_link(Cell, Index, Link), may(Link).
exits(Cell, Index, Drawn, Most) :- open_ring(Cell), Index = 1..8,
    Drawn = #count { Link : outer_link(Cell, Index, Link), sure(Link) }, Most = #count { Link : outer_link(Cell, Index, Link), may(Link) }.
pattern_tried(Cell, Pattern) :- open_ring(Cell), printed(cell(Cell), List), list_pattern(List, Pattern).
pattern_fails(Cell, (Steps, Lone)) :- pattern_tried(Cell, (Steps, Lone)), step_in(Steps, Index), not step_may(Cell, Index).
pattern_fails(Cell, (Steps, Lone)) :- pattern_tried(Cell, (Steps, Lone)), ring_link(Cell, Index, Link), sure(Link), not step_in(Steps, Index).
pattern_fails(Cell, Pattern) :- pattern_tried(Cell, Pattern), sends(Pattern, Index, Lines), exits(Cell, Index, Drawn, Most), not Drawn <= Lines <= Most.
pattern_fits(Cell, Pattern) :- pattern_tried(Cell, Pattern), not pattern_fails(Cell, Pattern).
patterns_left(Cell, Ways) :- pattern_fits(Cell, _), Ways = #count { Pattern : pattern_fits(Cell, Pattern) }.

some_draw(Cell, Link) :- pattern_fits(Cell, (Steps, _)), step_in(Steps, Index), ring_link(Cell, Index, Link).
some_draw(Cell, Link) :- pattern_fits(Cell, Pattern), sends(Pattern, Index, Lines), exits(Cell, Index, Drawn, _), Lines > Drawn, outer_link(Cell, Index, Link).
some_omit(Cell, Link) :- pattern_fits(Cell, (Steps, _)), ring_link(Cell, Index, Link), not step_in(Steps, Index).
some_omit(Cell, Link) :- pattern_fits(Cell, Pattern), sends(Pattern, Index, Lines), exits(Cell, Index, _, Most), Lines < Most, outer_link(Cell, Index, Link).
all_draw(Cell, Ways, Link) :- patterns_left(Cell, Ways), ring_way(Cell, Link), not some_omit(Cell, Link).
all_omit(Cell, Ways, Link) :- patterns_left(Cell, Ways), ring_way(Cell, Link), not some_draw(Cell, Link).
way_out_at(Cell, End) :- exits(Cell, Index, _, Most), Most > 0, ring_of(Cell, Index, End).

% Zero (1): {Clue} keeps the loop out of all the cells around it, so {so}.
so_not(Link) :- printed(Clue, List), list_length(List, 0), Clue = cell(Cell), ring_way(Cell, Link).

% Only one fit (2): Each piece of the loop round {Clue} must come into the ring and leave it again, which it can do only at {End...or}.
% With the lengths of the clue, the pieces fit in only one way, so {so}.
so(Link) :- all_draw(Cell, 1, Link), way_out_at(Cell, End), Clue = cell(Cell).
so_not(Link) :- all_omit(Cell, 1, Link), way_out_at(Cell, End), Clue = cell(Cell).
see(Link) :- Clue = cell(Cell), ring_way(Cell, Link).

% Few fits (3): Each piece of the loop round {Clue} must come into the ring and leave it again, which it can do only at {End...or}.
% With the lengths of the clue, the pieces fit in {Ways} ways, and in each, {so}.
so(Link) :- all_draw(Cell, Ways, Link), Ways = 2..4, way_out_at(Cell, End), Clue = cell(Cell).
so_not(Link) :- all_omit(Cell, Ways, Link), Ways = 2..4, way_out_at(Cell, End), Clue = cell(Cell).
see(Link) :- Clue = cell(Cell), ring_way(Cell, Link).

% Common to all fits (4): Each piece of the loop round {Clue} must come into the ring and leave it again, which it can do only at {End...or}.
% With the lengths of the clue, the pieces fit in {Ways} ways, and in each, {so}.
so(Link) :- all_draw(Cell, Ways, Link), Ways > 4, way_out_at(Cell, End), Clue = cell(Cell).
so_not(Link) :- all_omit(Cell, Ways, Link), Ways > 4, way_out_at(Cell, End), Clue = cell(Cell).
see(Link) :- Clue = cell(Cell), ring_way(Cell, Link).
