% Which side of a loop through cells a corner lies on. A corner of the plane is named by the cell above and to the left of it.
% In:  side_from(Corner, Source, Side), with inside or outside; source_rests_on(Source, Thing).
% Out: known_side(Corner, Source, Side, Lines), side_words(Corner, Words), side_before(Corner, Before, Link).

corner_step((Row, Column), (Row, Column+1), link((Row, Column+1), (Row+1, Column+1))) :- square_plane, size(Rows, Columns), Row = 1..Rows-1, Column = 0..Columns-1.
corner_step((Row, Column), (Row+1, Column), link((Row+1, Column), (Row+1, Column+1))) :- square_plane, size(Rows, Columns), Row = 0..Rows-1, Column = 1..Columns-1.
corner_way(Corner, Other, Link; Other, Corner, Link) :- corner_step(Corner, Other, Link).
rim_corner((Row, Column)) :- corner_way((Row, Column), _, _), size(Rows, Columns), (Row \ Rows) * (Column \ Columns) = 0.

#program technique.

% A corner lies on a known side of the loop if it can be reached from a source or the rim across decided steps alone. The nearest is told.
side_from(Corner, "the rim of the grid", outside) :- rim_corner(Corner).
side_distance(Corner, 0) :- side_from(Corner, _, _).
side_distance(Other, Steps+1) :- side_distance(Corner, Steps), Steps < 8, corner_way(Corner, Other, Link), not unsure(Link).
nearest_side(Corner, Steps) :- side_distance(Corner, _), Steps = #min { Each : side_distance(Corner, Each) }.
side_before(Corner, Before, Link) :- nearest_side(Corner, Steps), Steps > 0, corner_way(Corner, Before, Link),
    Before = #min { Each : corner_way(Corner, Each, Way), not unsure(Way), nearest_side(Each, Steps-1) }.
known_side(Corner, Source, Side, 0) :- nearest_side(Corner, 0), (Source, Side) = #min { (Each, Own) : side_from(Corner, Each, Own) }.
known_side(Corner, Source, Side, Lines) :- side_before(Corner, Before, Link), known_side(Before, Source, Side, Lines), not sure(Link).
known_side(Corner, Source, Other, Lines+1) :- side_before(Corner, Before, Link), known_side(Before, Source, Side, Lines), sure(Link),
    (Side, Other) = (inside, outside; outside, inside).
side_words(Corner, words(corner(Corner), "lies", Side, "the loop, like", Source)) :- known_side(Corner, Source, Side, 0).
side_words(Corner, words(corner(Corner), "lies", Side, "the loop, one line away from", Source)) :- known_side(Corner, Source, Side, 1).
side_words(Corner, words(corner(Corner), "lies", Side, "the loop,", Lines, "lines away from", Source)) :- known_side(Corner, Source, Side, Lines), Lines > 1.
sided_way(Link, One, Two) :- corner_step(One, Two, Link), unsure(Link), known_side(One, _, _, _), known_side(Two, _, _, _).
side_path(Link, (One; Two)) :- sided_way(Link, One, Two).
side_path(Link, Before) :- side_path(Link, Corner), side_before(Corner, Before, _).

% Inside and outside (3): {~Link} {First}. {Second}. The loop runs just where inside meets outside, so {so}.
so(Link) :- sided_way(Link, One, Two), side_words(One, First), side_words(Two, Second), known_side(One, _, Side, _), not known_side(Two, _, Side, _).
so_not(Link) :- sided_way(Link, One, Two), side_words(One, First), side_words(Two, Second), known_side(One, _, Side, _), known_side(Two, _, Side, _).
see(Way) :- side_path(Link, Corner), side_before(Corner, _, Way), possible(Way).
see(corner(One; Two)) :- sided_way(Link, One, Two).
see(Thing) :- sided_way(Link, One, Two), known_side((One; Two), Source, _, _), source_rests_on(Source, Thing).
