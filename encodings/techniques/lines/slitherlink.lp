% Numbers side by side and corner to corner, on the plane. A corner is named by the cell above and to the left of it.

plane_side((Row, Column), (-1, 0), link((Row-1, Column-1), (Row-1, Column));
           (Row, Column), (1, 0), link((Row, Column-1), (Row, Column));
           (Row, Column), (0, -1), link((Row-1, Column-1), (Row, Column-1));
           (Row, Column), (0, 1), link((Row-1, Column), (Row, Column))) :- square_plane, given(cell((Row, Column)), 3).
twin_threes((Row, Column), (Row+Down, Column+Right), Middle, One, Two) :- plane_side((Row, Column), (Down, Right), Middle), (Down, Right) > (0,0),
    plane_side((Row, Column), (-Down, -Right), One), plane_side((Row+Down, Column+Right), (Down, Right), Two).
past_twins(Cell, Other, Link) :- twin_threes(Cell, Other, link(From, To), _, _), loop_way((From; To), _, Link), not fence(Cell, Link), not fence(Other, Link).

#program technique.

% A number that the ring round the two cells would not satisfy.
beyond_twins(Cell, Other, cell(Third)) :- twin_threes(Cell, Other, Middle, _, _), unsure(Middle),
    Third = #min { Each : printed(cell(Each), Count), Each != Cell, Each != Other, Count > 1;
                   Each : printed(cell(Each), 1), not shares_fence(Each, Cell), not shares_fence(Each, Other) }, Third != #sup.
shares_fence(Each, Cell) :- twin_threes(First, Second, _, _, _), Cell = (First; Second), fence(Cell, Link), fence(Each, Link).
twins(Cell, Other) :- twin_threes(Cell, Other, _, _, _), printed(cell(Cell), 3), printed(cell(Other), 3).
twin_words(Cell, Other, "Either way") :- twins(Cell, Other), not beyond_twins(Cell, Other, _).
twin_words(Cell, Other, words("The ring would be the whole loop, and leave", Third, "short. So")) :- twins(Cell, Other), beyond_twins(Cell, Other, Third).

% Neighbouring 3s (3): The 3s at {Cell} and {Other} get their lines only if the loop winds between them like an S, or forms a ring round both. {Choice} {so}.
so(One; Two) :- twin_words(Cell, Other, Choice), twin_threes(Cell, Other, _, One, Two).
so(Middle) :- twin_words(Cell, Other, Choice), twin_threes(Cell, Other, Middle, _, _), beyond_twins(Cell, Other, _).
so_not(Link) :- twin_words(Cell, Other, Choice), past_twins(Cell, Other, Link).
see(cell(Cell); cell(Other)) :- printed(cell(Cell), 3), printed(cell(Other), 3).
see(Third) :- beyond_twins(Cell, Other, Third).

% Two nooks face each other where no side belongs to both.
facing_nook(Cell, Corner, Other) :- nook(Cell, Corner), nook(Other, Corner), Other != Cell, not fence(Other, Link) : fence_at(Cell, Corner, Link).

% Diagonal 3s (3): {Clue} can spare only one side, so one of its lines touches {Place}. Then {Partner} cannot have both of its sides there.
% It can spare no other, so {so}.
so(Link) :- facing_nook(Cell, Corner, Other), sides_spare(Cell, 1), sides_spare(Other, 1), far_fence(Other, Corner, Link),
    Clue = cell(Cell), Partner = cell(Other), Place = corner(Corner).
see(Link) :- cell(Cell) = (Clue; Partner), fence(Cell, Link), not sure(Link).

% What is known of the two sides of a nook passes from number to number. A story is the sentences so far, and the number of cells in it.
nook_words((Row, Column), (Row-Up, Column-Left), Upright, Level) :- square_plane, nook((Row, Column), (Row-Up, Column-Left)),
    (Up, Upright) = (1, "top"; 0, "bottom"), (Left, Level) = (1, "left"; 0, "right").
amount_words(least, "at least one"; most, "at most one"; odd, "exactly one"; even, "both or neither").
own_amount(Cell, odd) :- lines_lacking(Cell, 1), sides_spare(Cell, 1).
own_amount(Cell, most) :- lines_lacking(Cell, 1), sides_spare(Cell, 2..3).
own_amount(Cell, least) :- lines_lacking(Cell, 2..3), sides_spare(Cell, 1).
corner_amount(Cell, Corner, even, "there is no other way, so") :- walled_nook(Cell, Corner), not on_line(Corner).
corner_amount(Cell, Corner, odd, "a line ends with no other way on, so") :- walled_nook(Cell, Corner), loose_end(Corner).
corner_amount(Cell, Corner, most, "a line ends, so") :- outer_way(Cell, Corner, _), loose_end(Corner).
across_corner(least, most; odd, odd; even, even).
across_two(2, most, least; 2, least, most; 2, odd, odd; 2, even, even; 1, even, odd).

nook_news(out, "", cell(Cell), Cell, Corner, Amount, 1) :- own_amount(Cell, Amount), nook(Cell, Corner).
nook_news(in, "", words("At the", Upright, Level, "corner of", cell(Cell), Why, "that number"), Cell, Corner, Amount, 1) :-
    corner_amount(Cell, Corner, Amount, Why), nook_words(Cell, Corner, Upright, Level).
nook_news(in, Story, words("A corner has two lines or none, so", cell(Other)), Other, Corner, Passed, Cells+1) :-
    nook_story(out, Story, Cell, Corner, Amount, Cells), Cells < 6, facing_nook(Cell, Corner, Other), across_corner(Amount, Passed).
nook_news(in, Story, words("The loop thus passes that corner by two of its three ways, so", cell(Other)), Other, Corner, least, Cells+1) :-
    nook_story(out, Story, Cell, Corner, least, Cells), Cells < 6, free_ways(Corner, 3), not on_line(Corner), nook(Other, Corner), Other != Cell.
nook_news(out, Story, "To have two in all, it", Cell, (R, C), Passed, Cells) :- nook_story(in, Story, Cell, (Row, Column), Amount, Cells),
    lines_lacking(Cell, 2), sides_spare(Cell, 2), nook(Cell, (R, C)), across_two(|R-Row| + |C-Column|, Amount, Passed).
nook_story(Way, words(Before, words(Lead, "takes", Words, "of its", Upright, "and", Level, "sides.")), Cell, Corner, Amount, Cells) :-
    nook_news(Way, Before, Lead, Cell, Corner, Amount, Cells), nook_words(Cell, Corner, Upright, Level), amount_words(Amount, Words).

story_gives(Story, Cells, Link, no) :- nook_story(in, Story, Cell, Corner, (least; odd), Cells), lines_lacking(Cell, 1), far_fence(Cell, Corner, Link).
story_gives(Story, Cells, Link, no) :- nook_story(in, Story, Cell, Corner, even, Cells), lines_lacking(Cell, 1), fence_at(Cell, Corner, Link).
story_gives(Story, Cells, Link, yes) :- nook_story(in, Story, Cell, Corner, (most; odd), Cells), sides_spare(Cell, 1), far_fence(Cell, Corner, Link).
story_gives(Story, Cells, Link, yes) :- nook_story(in, Story, Cell, Corner, even, Cells), sides_spare(Cell, 1), fence_at(Cell, Corner, Link).
story_gives(Story, Cells, Link, yes) :- nook_story(out, Story, Cell, Corner, odd, Cells), not on_line(Corner), one_outer_way(Cell, Corner, Link).
story_gives(Story, Cells, Link, no) :- nook_story(out, Story, Cell, Corner, even, Cells), not on_line(Corner), one_outer_way(Cell, Corner, Link).
story_gives(Story, Cells, Link, no) :- nook_story(out, Story, Cell, Corner, (least; odd), Cells), loose_end(Corner), outer_way(Cell, Corner, Link).
story_gives(Story, Cells, Link, no) :- nook_story(out, Story, Cell, Corner, even, Cells), loose_end(Corner), fence_at(Cell, Corner, Link).
story_gives(Story, Cells, Link, no) :- nook_story(out, Story, Cell, Corner, most, Cells), walled_nook(Cell, Corner), not on_line(Corner), fence_at(Cell, Corner, Link).
fewest_in_story(Cells) :- Cells = #min { Each : story_gives(_, Each, _, _) }.
story_ending(in, "For that number to come out right,"; out, "That corner has two lines or none, so").
shortest_story(Story, Ending, Cells) :- fewest_in_story(Cells), story_gives(Story, Cells, _, _), nook_story(Way, Story, _, _, _, _), story_ending(Way, Ending).
story_part(Story, Story) :- shortest_story(Story, _, _).
story_part(Story, Before) :- story_part(Story, words(Before, _)).
story_sees(Story, (cell(Cell); corner(Corner); Link)) :- story_part(Story, Part), nook_story(_, Part, Cell, Corner, _, _), loop_way(Corner, _, Link).

% Corner to corner (4): {Story} {Ending} {so}.
so(Link) :- shortest_story(Story, Ending, 1..3), story_gives(Story, _, Link, yes).
so_not(Link) :- shortest_story(Story, Ending, 1..3), story_gives(Story, _, Link, no).
see(Thing) :- story_sees(Story, Thing).

% Long diagonal (5): {Story} {Ending} {so}.
so(Link) :- shortest_story(Story, Ending, 4..6), story_gives(Story, _, Link, yes).
so_not(Link) :- shortest_story(Story, Ending, 4..6), story_gives(Story, _, Link, no).
see(Thing) :- story_sees(Story, Thing).
