% The layout of each key of which the rules lay out nothing. It runs after theirs, and knows only these facts of it.
% In: wanted(Key, Place), where Place may be `pointed`, and `sign` for the one that a dropped clue of the grid leaves;
%     wanted_trait(Key, Trait), wanted_length(Key, Cells), wanted_shortest(Key, Cells) and wanted_count(Key, Count), from the header;
%     taken(Cell) and taken_step(Cell, Other); span(Span), 0 to 2, which changes the lengths; rarity(Rarity), of signs.

#include "houses.lp".
#include "lines.lp".
#include "patches.lp".
#include "regions.lp".

#program layout.

%gpasp #include "../lib/corners.lp".

#defined wanted_trait/2.  #defined wanted_length/2.  #defined wanted_shortest/2.  #defined wanted_count/2.  #defined dropped_sign/2.

usual_length(3, Longest) :- span(0), side(Side), Longest = #max { 3; Half : Half = 1 + Side/2, Half < 6; 6 : Side > 9 }.
usual_length(2, 3) :- span(1).
usual_length(Side/2 + 1, Side) :- span(2), side(Side).
lengths(Key, Cells, Cells) :- wanted_length(Key, Cells).
too_short(Key, Cells - Shortest) :- wanted_shortest(Key, Cells), usual_length(Shortest, _).
lengths(Key, Shortest + More, Longest + More) :-
    wanted(Key, _), not wanted_length(Key, _), usual_length(Shortest, Longest), More = #max { 0; Cells : too_short(Key, Cells) }.

lines(Key, Shortest, Longest) :- wanted(Key, (path; figure)), lengths(Key, Shortest, Longest).
line_count(Key, Count) :- wanted(Key, path), wanted_count(Key, Count).
line_count(Key, 1 + Area / (3*Cells)) :- wanted(Key, path), wanted_length(Key, Cells), not wanted_count(Key, _), area(Area).

laid_step(path(Key, Number), Index, Direction) :- wanted_trait(Key, straight), on_path(path(Key, Number), Index, Cell),
    next(Cell, Direction, Next), on_path(path(Key, Number), Index+1, Next).
:- laid_step(Path, Index, Direction), laid_index(Path, Index+2), not laid_step(Path, Index+1, Direction).
:- wanted_trait(Key, square_steps), Path = path(Key, _), laid_index(Path, Index+1), on_path(Path, Index, Cell),
   not on_path(Path, Index+1, Next) : adjacent(Cell, Next).
:- wanted_trait(Key, within_box), on_path(path(Key, Number), 1, First), house(First, box(Box)),
   on_path(path(Key, Number), _, Cell), not house(Cell, box(Box)).

% A figure is two lines of one length. Or it is one line, whose first two cells are its head.
line_count(Key, 2*Count) :- wanted(Key, figure), wanted_count(Key, Count), not wanted_trait(Key, headed).
line_count(Key, Count) :- wanted(Key, figure), wanted_count(Key, Count), wanted_trait(Key, headed).
line_count(Key, 2 + Area/40 * 2) :- wanted(Key, figure), not wanted_count(Key, _), area(Area).
wanted_trait(Key, square_steps) :- wanted(Key, figure).
in_figure(figure(Key, (Number+1) / 2), 2 - Number\2, Index, Cell) :-
    wanted(Key, figure), not wanted_trait(Key, headed), on_path(path(Key, Number), Index, Cell).
:- in_figure(figure(Key, Number), 1, _, _), not wanted_trait(Key, headed),
   laid_length(path(Key, 2*Number), Cells), not laid_length(path(Key, 2*Number - 1), Cells).
in_figure(figure(Key, Number), 1, Index, Cell) :- wanted_trait(Key, headed), on_path(path(Key, Number), Index, Cell), Index < 3.
in_figure(figure(Key, Number), 2, Index, Cell) :- wanted_trait(Key, headed), on_path(path(Key, Number), Index+1, Cell), Index > 0.
:- wanted_trait(Key, headed), laid_length(path(Key, _), 2).

% Areas cover about half of the board.
patches(Key, Cells, Cells) :- wanted(Key, area), wanted_length(Key, Cells).
patches(Key, Shortest-1, Longest-1) :- wanted(Key, area), not wanted_length(Key, _), usual_length(Shortest, Longest), Shortest > 2, Longest > 3.
patches(Key, 2, 3) :- wanted(Key, area), not wanted_length(Key, _), usual_length(Shortest, Longest), Shortest + Longest < 7.
scattered(Key) :- wanted(Key, area).
patch_count(Key, Count, Count) :- wanted(Key, area), wanted_count(Key, Count).
patch_count(Key, Count, Count) :- scattered(Key), not wanted_count(Key, _), patches(Key, Least, Most), Kinds = { scattered(_) },
    Free = { cell(Cell) : not taken(Cell) }, Count = 1 + Free / (Kinds * (Least + Most)).
:- cell(Cell), 2 { patch(Key, Seed, Cell) : scattered(Key); taken(Cell) }.

% Regions cover all of it.
square_regions :- wanted(Key, regions), wanted_length(Key, Size), size(Size, Size), square_cells, not hole(_).
other_regions :- not square_regions.
patches(regions, Cells, Cells) :- wanted(Key, regions), wanted_length(Key, Cells), other_regions.
patches(regions, 2, 6) :- wanted(Key, regions), not wanted_length(Key, _).

% Marks and signs are spread over their sites.
site(Key, Cell) :- wanted(Key, cell), cell(Cell), not taken(Cell).
site(Key, (Cell, Other)) :- wanted(Key, pair), beside(Cell, Other).
site(Key, (Cell, Other)) :- wanted(Key, pointed), adjacent(Cell, Other).
site(Key, Corner) :- wanted(Key, corner), corner(Corner).
site(Sign, Cell) :- wanted(Sign, sign), cell(Cell), not taken(Cell).
marks_wanted(Key, Count) :- site(Key, _), wanted_count(Key, Count).
marks_wanted(Sign, 1 + Area/Rarity) :- wanted(Sign, sign), not wanted_count(Sign, _), rarity(Rarity), area(Area).
marks_wanted(Key, 1 + Area/6) :- site(Key, _), not wanted(Key, sign), not wanted_count(Key, _), area(Area).
Count { marked(At, Key) : site(Key, At) } Count :- marks_wanted(Key, Count).
:- site(_, At), 2 { marked(At, Key) : site(Key, At); marked((Other, Cell), Key) : site(Key, At), At = (Cell, Other), cell(Cell) }.
:- marked(Cell, Key), site(Key, Cell), 3 { marked(Other, Key) : touching(Cell, Other) }, not rarity(3).
