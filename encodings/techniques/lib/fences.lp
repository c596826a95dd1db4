% Out: fence(Cell, Link), each line that the cell's number counts; lines_lacking(Cell, Lines), how many more it needs;
%      sides_spare(Cell, Sides), how many of its open ones stay unused.

#include "../../lib/at_corners.lp".

fence(Cell, link(Corner, Other)) :- given(cell(Cell), _), at_corner(Corner, Cell), at_corner(Other, Cell), possible(link(Corner, Other)),
    side_of(Cell, Corner, Other).
fence(Cell, link(Corner, Other)) :- given(cell(Cell), _), at_corner(Corner, Cell), at_corner(Other, Cell), possible(link(Corner, Other)),
    not side_of(_, Corner, Other).

#program technique.

open_fence(Cell, Link) :- printed(cell(Cell), _), fence(Cell, Link), unsure(Link).
open_fences(Cell, Sides) :- open_fence(Cell, _), Sides = #count { Link : open_fence(Cell, Link) }.
lines_lacking(Cell, Count - Drawn) :- open_fences(Cell, _), printed(cell(Cell), Count), Drawn = #count { Link : fence(Cell, Link), sure(Link) }.
sides_spare(Cell, Sides - Lines) :- open_fences(Cell, Sides), lines_lacking(Cell, Lines).

% Zero (1): {Clue} allows no line, so cross out all round it.
so_not(Link) :- printed(Clue, 0), Clue = cell(Cell), open_fence(Cell, Link).

% Full number (1): {Clue} already has its {Lines}, so {so}.
line_count_words(1, "line"; 2..6, "lines").
so_not(Link) :- lines_lacking(Cell, 0), Clue = cell(Cell), printed(Clue, Count), line_count_words(Count, Lines), open_fence(Cell, Link).
see(Link) :- Clue = cell(Cell), fence(Cell, Link), sure(Link).

% Hungry number (1): {Clue} has only {Count} [place|places] left for its [line|lines], so {so}.
so(Link) :- sides_spare(Cell, 0), Clue = cell(Cell), printed(Clue, Count), open_fence(Cell, Link).
see(Link) :- Clue = cell(Cell), fence(Cell, Link), not sure(Link).

short_number(Link, cell(Cell)) :- closing_way(End, Link), not other_line(End, _),
    Cell = #min { Each : lines_lacking(Each, Lines), Lines > 1; Each : lines_lacking(Each, 1), not fence(Each, Link) }, Cell != #sup.

% Closing too early (2): A line at {Link} would close the loop while {Clue} still lacks a line, so {so}.
so_not(Link) :- short_number(Link, Clue).
see(Line) :- closing_way(End, Link), piece_line(End, Line).

% A nook is a corner of a number at which it has two open sides and no line. The other ways there lie outside it.
% Only the library's loop has any: what other lines do at a corner is unknown.
fence_at(Cell, Corner, link(Corner, Other); Cell, Other, link(Corner, Other)) :- open_fence(Cell, link(Corner, Other)).
fence_drawn_at(Cell, (Corner; Other)) :- open_fences(Cell, _), fence(Cell, link(Corner, Other)), sure(link(Corner, Other)).
nook(Cell, Corner) :- fence_at(Cell, Corner, _), loop_way(Corner, _, _), not fence_drawn_at(Cell, Corner), #count { Link : fence_at(Cell, Corner, Link) } = 2.
outer_way(Cell, Corner, Link) :- nook(Cell, Corner), free_way(Corner, _, Link), not fence(Cell, Link).
walled_nook(Cell, Corner) :- nook(Cell, Corner), not outer_way(Cell, Corner, _).
far_fence(Cell, Corner, Link) :- nook(Cell, Corner), open_fence(Cell, Link), not fence_at(Cell, Corner, Link).

nook_of(Cell, Corner, cell(Cell), Count, corner(Corner)) :- nook(Cell, Corner), printed(cell(Cell), Count).

% Tight corner (3): {~Clue} No other way leads to {Place}, so the loop takes both sides there or neither.
% Both would be too many for the {Count}, so {so}.
so_not(Link) :- nook_of(Cell, Corner, Clue, Count, Place), walled_nook(Cell, Corner), not on_line(Corner), lines_lacking(Cell, 1), fence_at(Cell, Corner, Link).
see(Link) :- Place = corner(Corner), loop_way(Corner, _, Link).
see(Link) :- Clue = cell(Cell), fence(Cell, Link), sure(Link).

% Tight corner (3): {~Clue} No other way leads to {Place}, so the loop takes both sides there or neither.
% Neither would leave too few for the {Count}, so {so}.
so(Link) :- nook_of(Cell, Corner, Clue, Count, Place), walled_nook(Cell, Corner), not on_line(Corner), sides_spare(Cell, 1), fence_at(Cell, Corner, Link).
see(Link) :- Place = corner(Corner), loop_way(Corner, _, Link).
see(Link) :- Clue = cell(Cell), fence(Cell, Link), not sure(Link).

% Line into a number (3): {~Clue} A line ends at {Place}. If it turned away, the {Count} would lose both its sides there, but it can spare only one.
% So the line takes one of those two, and the {Count} can spare no other side: {so}.
so(Link) :- nook_of(Cell, Corner, Clue, Count, Place), loose_end(Corner), sides_spare(Cell, 1), far_fence(Cell, Corner, Link).
so_not(Link) :- nook_of(Cell, Corner, Clue, Count, Place), loose_end(Corner), sides_spare(Cell, 1), outer_way(Cell, Corner, Link).
see(Link) :- Place = corner(Corner), line_to(Corner, _, Link).
see(Link) :- Clue = cell(Cell), fence(Cell, Link), not sure(Link).

% Line into a number (3): {~Clue} The line that ends at {Place} must go on along a side of that cell.
% Then the {Count} is full, so {so}.
so_not(Link) :- nook_of(Cell, Corner, Clue, Count, Place), walled_nook(Cell, Corner), loose_end(Corner), lines_lacking(Cell, 1), far_fence(Cell, Corner, Link).
see(Link) :- Place = corner(Corner), loop_way(Corner, _, Link).
see(Link) :- Clue = cell(Cell), fence(Cell, Link), sure(Link).

one_outer_way(Cell, Corner, Link) :- outer_way(Cell, Corner, Link), #count { Each : outer_way(Cell, Corner, Each) } = 1.

% Line out of a number (3): {Clue} needs exactly one of its two open sides. Either way a line comes to {Place} and must go on, so {so}.
so(Link) :- nook_of(Cell, Corner, Clue, _, Place), lines_lacking(Cell, 1), sides_spare(Cell, 1), not on_line(Corner), one_outer_way(Cell, Corner, Link).
see(Link) :- Place = corner(Corner), loop_way(Corner, _, Link).
see(Link) :- Clue = cell(Cell), fence(Cell, Link).

filled_by(Link, Cell) :- lines_lacking(Cell, 1), open_fence(Cell, Link).
barred_by(Link, Corner, Way, Cell) :- filled_by(Link, Cell), Link = link(One, Two), Corner = (One; Two), fence_at(Cell, Corner, Way), not on_line(Corner).
barred_way(Link, Corner, Way) :- barred_by(Link, Corner, Way, _).
stranded(Link, Corner) :- barred_way(Link, Corner, Link), free_ways(Corner, 3), barred_way(Link, Corner, Way) : free_way(Corner, _, Way).

% Between two full numbers (3): A line along {Link} would fill {Clue...}, and could then not go on from {Place}. So {so}.
so_not(Link) :- stranded(Link, Corner), Place = corner(Corner), barred_by(Link, Corner, Way, Cell), Way != Link, Clue = cell(Cell).
see(Way) :- Place = corner(Corner), loop_way(Corner, _, Way).
see(Line) :- filled_by(Link, Cell), fence(Cell, Line), sure(Line).

% What numbers add to a guess of loop.lp.
guess(no(Link)) :- sides_spare(Cell, 1), open_fence(Cell, Link).
guessed_line(no(Link), Other) :- sides_spare(Cell, 1), open_fence(Cell, Link), open_fence(Cell, Other), Other != Link.
guessed_cross(yes(Link), Other) :- guess(yes(Link)), filled_by(Link, Cell), open_fence(Cell, Other), Other != Link.
guess_sees(no(Link), cell(Cell)) :- guess_closes(no(Link), _), sides_spare(Cell, 1), open_fence(Cell, Link).
guess_sees(yes(Link), cell(Cell)) :- guess_closes(yes(Link), _), filled_by(Link, Cell).
guess_says(no(Link), words(cell(Cell), "would need all its other open sides.")) :- guess_closes(no(Link), _), sides_spare(Cell, 1), open_fence(Cell, Link).
guess_says(yes(Link), words(cell(Cell), "would be full.")) :- guess_closes(yes(Link), _), filled_by(Link, Cell).
