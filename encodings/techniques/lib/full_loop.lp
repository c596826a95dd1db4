#program technique.

must_visit(Cell, none) :- walkable(Cell).

near_closing(Link, Rest) :- guess_leaves_out(yes(Link), Rest), not guess_says(yes(Link), _),
    #count { Forced : guess_step(yes(Link), Point, _, Forced), on_guessed_ring(yes(Link), Point) } <= 7.

% Small loop (4): A line at {Link} would leave the loop no way but along {Forced...}. It would close without the line at {Rest}, so {so}.
so_not(Link) :- near_closing(Link, Rest), sure(Rest).
see(Forced) :- guess_step(yes(Link), Point, _, Forced), on_guessed_ring(yes(Link), Point), Forced != Link.
see(Thing) :- guess_sees(yes(Link), Thing).
