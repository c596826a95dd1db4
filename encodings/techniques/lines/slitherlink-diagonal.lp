crossing_slashes(link(Corner, Other), link(Later, Another)) :- slash(Cell, Corner, Other), slash(Cell, Later, Another), Corner != Later.

% A drawing is a set of a cell's lines, with one bit for each, in which no corner has three and the diagonals do not cross.
fence_bit(Cell, Link, 2**Rank) :- fence(Cell, Link), Rank = #count { Other : fence(Cell, Other), Other < Link }.
fence_corner(Cell, (One; Two)) :- fence(Cell, link(One, Two)).
bit_at(Cell, (One; Two), Bit) :- fence_bit(Cell, link(One, Two), Bit).
drawing_size(Cell, Bits, Count) :- given(cell(Cell), Count), Bits = 0..63, Count = #count { Bit : fence_bit(Cell, _, Bit), Bits & Bit > 0 }.
drawing_ends(Cell, Bits, Corner, Lines) :- drawing_size(Cell, Bits, _), fence_corner(Cell, Corner), Lines = #count { Bit : bit_at(Cell, Corner, Bit), Bits & Bit > 0 }.
drawing_crosses(Cell, Bits) :- drawing_size(Cell, Bits, _), fence_bit(Cell, Link, Bit), crossing_slashes(Link, Other), fence_bit(Cell, Other, Second),
    Bits & Bit > 0, Bits & Second > 0.
drawing(Cell, Bits) :- drawing_size(Cell, Bits, _), not drawing_ends(Cell, Bits, _, 3), not drawing_crosses(Cell, Bits).

#program technique.

% No crossing (0): The loop never crosses itself.
so_not(Other) :- fresh(Link), crossing_slashes(Link, Other).

bits_known(Cell, Drawn, Barred) :- open_fences(Cell, _), Drawn = #sum { Bit : fence_bit(Cell, Link, Bit), sure(Link) },
    Barred = #sum { Bit : fence_bit(Cell, Link, Bit), not may(Link) }.
drawing_open(Cell, Bits) :- bits_known(Cell, Drawn, Barred), drawing(Cell, Bits), Bits & Drawn = Drawn, Bits & Barred = 0.
way_out(Cell, Corner, Link) :- open_fences(Cell, _), fence_corner(Cell, Corner), loop_way(Corner, _, Link), not fence(Cell, Link), may(Link).
ways_out(Cell, Corner, Drawn, Ways) :- open_fences(Cell, _), fence_corner(Cell, Corner),
    Drawn = #count { Link : way_out(Cell, Corner, Link), sure(Link) }, Ways = #count { Link : way_out(Cell, Corner, Link) }.
drawing_fails(Cell, Bits) :- drawing_open(Cell, Bits), drawing_ends(Cell, Bits, Corner, Lines), ways_out(Cell, Corner, Drawn, _), Lines + Drawn > 2.
drawing_fails(Cell, Bits) :- drawing_open(Cell, Bits), drawing_ends(Cell, Bits, Corner, Lines), ways_out(Cell, Corner, Drawn, Drawn), Lines + Drawn = 1.
% Lines that close by themselves would be the whole loop.
drawing_fails(Cell, Bits) :- drawing_open(Cell, Bits), Bits > 0, not drawing_ends(Cell, Bits, _, 1), needs_loop_elsewhere(Cell, _).
needs_loop_elsewhere(Cell, cell(Other)) :- open_fences(Cell, _), printed(cell(Cell), 3..4),
    Other = #min { Each : printed(cell(Each), Count), Count > 1, Each != Cell }, Other != #sup.
drawing_fits(Cell, Bits) :- drawing_open(Cell, Bits), not drawing_fails(Cell, Bits).
drawing_has(Cell, Bits, Link) :- drawing_fits(Cell, Bits), fence_bit(Cell, Link, Bit), Bits & Bit > 0.
drawing_bars(Cell, Bits, Link) :- drawing_fits(Cell, Bits), open_fence(Cell, Link), not drawing_has(Cell, Bits, Link).
drawing_bars(Cell, Bits, Link) :- drawing_fits(Cell, Bits), drawing_ends(Cell, Bits, Corner, Lines), ways_out(Cell, Corner, 2 - Lines, _),
    way_out(Cell, Corner, Link), unsure(Link).
drawing_has(Cell, Bits, Link) :- drawing_fits(Cell, Bits), drawing_ends(Cell, Bits, Corner, 1), ways_out(Cell, Corner, 0, 1), way_out(Cell, Corner, Link).

% A drawing may leave a number near it too many lines, or too few places.
drawing_touches(Cell, Bits, Other) :- drawing_has(Cell, Bits, Link), open_fence(Other, Link), Other != Cell.
drawing_touches(Cell, Bits, Other) :- drawing_bars(Cell, Bits, Link), open_fence(Other, Link), Other != Cell.
drawings_meet(Cell, Bits, Other, Drawn, Barred) :- drawing_touches(Cell, Bits, Other),
    Drawn = #sum { Bit : fence_bit(Other, Link, Bit), drawing_has(Cell, Bits, Link) }, Barred = #sum { Bit : fence_bit(Other, Link, Bit), drawing_bars(Cell, Bits, Link) }.
drawing_suits(Cell, Bits, Other) :- drawings_meet(Cell, Bits, Other, Drawn, Barred), drawing_fits(Other, Theirs), Theirs & Drawn = Drawn, Theirs & Barred = 0.
drawing_spoils(Cell, Bits, Other) :- drawing_touches(Cell, Bits, Other), not drawing_suits(Cell, Bits, Other).
drawing_sound(Cell, Bits) :- drawing_fits(Cell, Bits), not drawing_spoils(Cell, Bits, _).
drawing_rests(Cell, cell(Cell)) :- open_fences(Cell, _).
drawing_rests(Cell, Link) :- open_fences(Cell, _), fence_corner(Cell, Corner), loop_way(Corner, _, Link).
drawing_rests(Cell, Clue) :- needs_loop_elsewhere(Cell, Clue).
drawings(Cell, Ways) :- open_fences(Cell, _), Ways = #count { Bits : drawing_fits(Cell, Bits) }.
sound_drawings(Cell, Ways) :- drawing_spoils(Cell, _, _), Ways = #count { Bits : drawing_sound(Cell, Bits) }.

% Ways to draw a number (3): The lines of {Clue} can be drawn in only {Ways} [way|ways] without a branch, a dead end or a small loop. [In that|In each], {so}.
so(Link) :- drawings(Cell, Ways), Clue = cell(Cell), drawing_has(Cell, _, Link), drawing_has(Cell, Bits, Link) : drawing_fits(Cell, Bits).
so_not(Link) :- drawings(Cell, Ways), Clue = cell(Cell), drawing_bars(Cell, _, Link), drawing_bars(Cell, Bits, Link) : drawing_fits(Cell, Bits).
see(Thing) :- Clue = cell(Cell), drawing_rests(Cell, Thing).

% Ways that suit the neighbours (4): Of the ways to draw the lines of {Clue}, all but {Ways} would leave no way to draw those of {Near...or}. So {so}.
so(Link) :- sound_drawings(Cell, Ways), Clue = cell(Cell), drawing_has(Cell, _, Link), drawing_has(Cell, Bits, Link) : drawing_sound(Cell, Bits).
so_not(Link) :- sound_drawings(Cell, Ways), Clue = cell(Cell), drawing_bars(Cell, _, Link), drawing_bars(Cell, Bits, Link) : drawing_sound(Cell, Bits).
see(Thing) :- Clue = cell(Cell), drawing_rests(Cell, Thing).
see(Thing) :- Clue = cell(Cell), drawing_spoils(Cell, _, Other), Near = cell(Other), drawing_rests(Other, Thing).
