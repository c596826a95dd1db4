% A tally is a stretch of white cells with a known number of shaded ones: all that an arrow sees, or what only one of two arrows sees.

arrow_sees(Cell, Step, Other) :- given(cell(Cell), (_, Direction)), ray(Cell, Direction, Step, Other), possible(shaded(Other)).
arrow_behind(Cell, Other, Step) :- given(cell(Cell), (_, Direction)), given(cell(Other), (_, Direction)), ray(Cell, Direction, Step, Other), Step > 0,
    not wraps(columns).
arrow_counts(Cell, Other) :- arrow_sees(Cell, _, Other).
called(cell(Cell), words("the", Count, "at", Cell)) :- given(cell(Cell), (Count, _)), not modified_clue(cell(Cell)).

#program technique.

arrow_open(Cell, Other) :- printed(cell(Cell), _), arrow_counts(Cell, Other), unsure(shaded(Other)).
arrow_lacks(Cell, Count - Shaded) :- arrow_open(Cell, _), printed(cell(Cell), (Count, _)), Shaded = #count { Other : arrow_counts(Cell, Other), sure(shaded(Other)) }.

% Zero (1): {Clue} sees no shaded cell, so the loop visits {Other...}.
so_not(shaded(Other)) :- printed(Clue, (0, _)), Clue = cell(Cell), arrow_open(Cell, Other).

% Full arrow (1): {Clue} already sees {Shaded...}, so the loop visits {Other...}.
so_not(shaded(Other)) :- arrow_lacks(Cell, 0), Clue = cell(Cell), printed(Clue, (Count, _)), Count > 0, arrow_open(Cell, Other).
see(shaded(Shaded)) :- Clue = cell(Cell), arrow_counts(Cell, Shaded), sure(shaded(Shaded)).

% Hungry arrow (1): {Clue} needs {Lacking} more shaded [cell|cells], and has no other place left, so {so}.
so(shaded(Other)) :- arrow_lacks(Cell, Lacking), Lacking = #count { Each : arrow_open(Cell, Each) }, Clue = cell(Cell), arrow_open(Cell, Other).
see(shaded(Other)) :- Clue = cell(Cell), arrow_counts(Cell, Other).

tally_cell(cell(Cell), Step, Other) :- arrow_open(Cell, Other), arrow_sees(Cell, Step, Other).
tally_lacks(cell(Cell), Lacking) :- arrow_lacks(Cell, Lacking).
arrow_pair(Cell, Other, Step) :- printed(cell(Cell), _), arrow_behind(Cell, Other, Step), printed(cell(Other), _),
    Step <= Further : arrow_behind(Cell, Third, Further), printed(cell(Third), _).
between_arrows(Cell, Other, Step, Seen) :- arrow_pair(Cell, Other, Last), arrow_sees(Cell, Step, Seen), Step < Last.
tally_cell(between(Cell, Other), Step, Seen) :- between_arrows(Cell, Other, Step, Seen), unsure(shaded(Seen)).
tally_lacks(between(Cell, Other), More - Fewer - Shaded) :- arrow_pair(Cell, Other, _), printed(cell(Cell), (More, _)), printed(cell(Other), (Fewer, _)),
    Shaded = #count { Seen : between_arrows(Cell, Other, _, Seen), sure(shaded(Seen)) }.

% Equal arrows (3): {Clue} sees all that {Partner} sees, which accounts for all its shaded cells that are still missing. So the loop visits {Seen...}.
so_not(shaded(Seen)) :- tally_lacks(between(Cell, Other), 0), tally_cell(between(Cell, Other), _, Seen), Clue = cell(Cell), Partner = cell(Other).
see(shaded(Shaded)) :- Clue = cell(Cell), Partner = cell(Other), between_arrows(Cell, Other, _, Shaded), sure(shaded(Shaded)).

% Two cells of a tally clash if they lie side by side or, for a closer look, if they would shut in the cell between them.
shut_in(Tally, Step, Middle) :- tally_cell(Tally, Step, Cell), tally_cell(Tally, Step+2, Other), loop_way(Cell, Middle, _), loop_way(Other, Middle, _),
    #count { Way : loop_way(Middle, Way, Link), may(Link), Way != Cell, Way != Other } < 2.
clash(Tally, (plain; close), Step, Step+1) :- tally_cell(Tally, Step, Cell), tally_cell(Tally, Step+1, Other), loop_way(Cell, Other, _).
clash(Tally, close, Step, Step+2) :- shut_in(Tally, Step, _).
packing(Tally, plain) :- tally_lacks(Tally, Lacking), Lacking > 0.
packing(Tally, close) :- packing(Tally, plain), shut_in(Tally, _, _).
may_follow(Tally, Look, Step, Later) :- packing(Tally, Look), tally_cell(Tally, Step, _), tally_cell(Tally, Later, _), Step < Later, not clash(Tally, Look, Step, Later).

% The cell can be the Nth of the shaded cells that are lacking, going by those before it; and by those after it too.
nth_so_far(Tally, Look, Step, 1) :- packing(Tally, Look), tally_cell(Tally, Step, _).
nth_so_far(Tally, Look, Later, Nth+1) :- nth_so_far(Tally, Look, Step, Nth), may_follow(Tally, Look, Step, Later), tally_lacks(Tally, Lacking), Nth < Lacking.
nth_shaded(Tally, Look, Step, Nth) :- nth_so_far(Tally, Look, Step, Nth), tally_lacks(Tally, Nth).
nth_shaded(Tally, Look, Step, Nth-1) :- nth_shaded(Tally, Look, Later, Nth), may_follow(Tally, Look, Step, Later), nth_so_far(Tally, Look, Step, Nth-1).
packed_shaded(Tally, Look, Cell) :- nth_shaded(Tally, Look, Step, Nth), tally_cell(Tally, Step, Cell), #count { Each : nth_shaded(Tally, Look, Each, Nth) } = 1.
packed_clear(Tally, Look, Cell) :- packing(Tally, Look), tally_cell(Tally, Step, Cell), not nth_shaded(Tally, Look, Step, _).

tally_words(cell(Cell), words(cell(Cell), "needs")) :- tally_lacks(cell(Cell), _).
tally_words(between(Cell, Other), words(cell(Cell), "counts", More - Fewer, "more than", cell(Other), "does, so the cells between them need")) :-
    arrow_pair(Cell, Other, _), printed(cell(Cell), (More, _)), printed(cell(Other), (Fewer, _)).
tally_sees(cell(Cell), (cell(Cell); shaded(Other))) :- tally_lacks(cell(Cell), _), arrow_counts(Cell, Other).
tally_sees(between(Cell, Other), (cell(Cell); cell(Other); shaded(Seen))) :- between_arrows(Cell, Other, _, Seen).

% Crowded arrow (3): {~Tally} {Subject} {Lacking} more shaded [cell|cells] among {Open...}. Shaded cells never share a side, so {so}.
so(shaded(Cell)) :- packed_shaded(Tally, plain, Cell), tally_words(Tally, Subject), tally_lacks(Tally, Lacking).
so_not(shaded(Cell)) :- packed_clear(Tally, plain, Cell), tally_words(Tally, Subject), tally_lacks(Tally, Lacking).
see(Thing) :- tally_sees(Tally, Thing).
see(shaded(Open)) :- tally_cell(Tally, _, Open).

% Cramped arrow (4): {~Tally} {Subject} {Lacking} more shaded [cell|cells] among {Open...}. They may not share a side,
% nor lie on both sides of {Middle...or}, which the loop could then not pass. However they are placed, {so}.
so(shaded(Cell)) :- packed_shaded(Tally, close, Cell), tally_words(Tally, Subject), tally_lacks(Tally, Lacking).
so_not(shaded(Cell)) :- packed_clear(Tally, close, Cell), tally_words(Tally, Subject), tally_lacks(Tally, Lacking).
see(Thing) :- tally_sees(Tally, Thing).
see(shaded(Open)) :- tally_cell(Tally, _, Open).
see(Link) :- shut_in(Tally, _, Middle), loop_way(Middle, _, Link).

% If a cell were shaded, each neighbour with just enough ways left would have to take them all.
squeezed_way(Cell, Near, Other, Link) :- unsure(shaded(Cell)), loop_way(Cell, Near, _), not on_line(Near), free_way(Near, Other, Link), Other != Cell,
    #count { Each : free_way(Near, Each, _), Each != Cell } = 2.
squeezed_way(Cell, Near, Other, Link) :- unsure(shaded(Cell)), free_way(Cell, Near, _), loose_end(Near), free_ways(Near, 2), free_way(Near, Other, Link), Other != Cell.
squeezed_branch(Cell, Point) :- squeezed_way(Cell, _, Point, _), #count { Link : squeezed_way(Cell, _, Point, Link); Link : line_to(Point, _, Link) } > 2.
squeezed_ring(Cell, Near, One) :- squeezed_way(Cell, Near, One, _), squeezed_way(Cell, Near, Two, _), One < Two, far_end(One, Two).
squeezed_ring(Cell, Near, Near) :- squeezed_way(Cell, Near, Other, _), far_end(Near, Other).

% Squeezed neighbours (4): If {Cell} were shaded, the loop would have to visit {Near...} beside it. It would have just one course there,
% and would branch at {Point}. So the loop visits {Cell}.
so_not(shaded(Cell)) :- squeezed_branch(Cell, Point), squeezed_way(Cell, Near, Point, _).
see(Link) :- squeezed_way(Cell, Near, Point, _), loop_way(Near, _, Link).
see(Link) :- line_to(Point, _, Link).

% Squeezed neighbours (4): If {Cell} were shaded, the loop would have to visit {Near} beside it. Its only course there would close it
% and leave out the line at {Rest}. So the loop visits {Cell}.
so_not(shaded(Cell)) :- squeezed_ring(Cell, Near, End), other_line(End, Rest), sure(Rest).
see(Link) :- loop_way(Near, _, Link).
see(Line) :- squeezed_ring(Cell, Near, End), piece_line(End, Line).

% The last shaded cell of a tally is one of a few.
last_of_few(Tally, Cell) :- tally_lacks(Tally, 1), tally_cell(Tally, _, Cell), #count { Each : tally_cell(Tally, _, Each) } = 2.
spoils(Cell, Other, Cell) :- last_of_few(_, Cell), loop_way(Cell, Other, _).
spoils(Cell, Other, Middle) :- last_of_few(_, Cell), loop_way(Cell, Middle, _), loop_way(Middle, Other, _), Other != Cell, unsure(shaded(Other)),
    #count { Way : loop_way(Middle, Way, Link), may(Link), Way != Cell, Way != Other } < 2.
spoilt_by_both(Tally, Other) :- last_of_few(Tally, One), last_of_few(Tally, Two), One < Two, spoils(One, Other, _), spoils(Two, Other, _).

% Either way (5): {~Tally} {Subject} one more shaded cell, {Open...or}. If {Cell} were shaded too, it would lie beside that one,
% or the two would shut in a cell between them. So the loop visits {Cell}.
so_not(shaded(Cell)) :- spoilt_by_both(Tally, Cell), tally_words(Tally, Subject).
see(Thing) :- tally_sees(Tally, Thing).
see(shaded(Open)) :- last_of_few(Tally, Open).
see(Middle) :- last_of_few(Tally, One), spoils(One, Cell, Middle), Middle != One.
