beam_way(Cell, (Down, Right), Next, link(Cell, Next); Next, (-Down, -Right), Cell, link(Cell, Next)) :-
    possible(link(Cell, Next)), axis((Down, Right)), next(Cell, (Down, Right), Next).
called(cell(Cell), words("the", Turns, "at", Cell)) :- given(cell(Cell), (Turns, _)), not modified_clue(cell(Cell)).

#program technique.

drawn_at(Cell, Lines) :- open_at(Cell, _), Lines = #count { Link : beam_way(Cell, _, _, Link), sure(Link) }.
open_at(Cell, Ways) :- beam_way(Cell, _, _, Link), unsure(Link), not firefly(Cell), Ways = #count { Each : beam_way(Cell, _, _, Each), unsure(Each) }.

% No branch (0): A beam never branches or crosses another.
so_not(Link) :- drawn_at(Cell, 2), beam_way(Cell, _, _, Link), beam_way(Cell, _, _, One), beam_way(Cell, _, _, Two), One < Two, sure(One), sure(Two).

% Dot (1): A beam leaves the firefly at {Cell} by its dot, so {so}.
so(Link) :- dot(Cell, Direction), beam_way(Cell, Direction, _, Link).

% Only way on (1): From {Cell}, the beam has only one way to go on, so {so}.
so(Link) :- drawn_at(Cell, 1), open_at(Cell, 1), beam_way(Cell, _, _, Link).
see(Link) :- beam_way(Cell, _, _, Link).

% Dead end (1): A beam that came to {Cell} could not go on from there, so {so}.
so_not(Link) :- drawn_at(Cell, 0), open_at(Cell, 1), beam_way(Cell, _, _, Link).
see(Link) :- beam_way(Cell, _, _, Link).

% Each beam is followed as far as it is drawn.
shines(Firefly, Firefly, Direction, 0) :- dot(Firefly, Direction), beam_way(Firefly, Direction, _, Link), sure(Link).
shines(Firefly, Next, Onward, Turns + Turn) :- shines(Firefly, Cell, Direction, Turns), course(Cell, Direction, Next, Onward, Turn), not firefly(Next),
    beam_way(Next, Onward, _, Link), sure(Link).
lit_by(Firefly, Next, Link) :- shines(Firefly, Cell, Direction, _), beam_way(Cell, Direction, Next, Link).
lit(Cell) :- lit_by(_, Cell, _), not firefly(Cell).
tip_way(Firefly, Tip, Onward, Link, Turns + Turn) :- shines(Firefly, Cell, Direction, Turns), course(Cell, Direction, Tip, Onward, Turn), drawn_at(Tip, 1),
    beam_way(Tip, Onward, _, Link), unsure(Link).
turns_left(Firefly, Tip, Onward, Link, All - Turns) :- tip_way(Firefly, Tip, Onward, Link, Turns), printed(cell(Firefly), (All, _)).

% Beams meet (1): A line at {Link} would run the beams of {One} and {Two} into each other, so {so}.
so_not(Link) :- tip_way(One, _, _, Link, _), tip_way(Two, _, _, Link, _), One < Two.
see(Line) :- lit_by((One; Two), _, Line).

% No turn left (1): The beam of {Clue} has no turn left, so {so}.
so_not(Link) :- turns_left(Firefly, _, _, Link, -1), Clue = cell(Firefly).
see(Line) :- Clue = cell(Firefly), lit_by(Firefly, _, Line).

% Where a beam could still run with the turns that it has left, and whether it gets to a firefly with none.
roams(Link, Tip, Onward, Left) :- turns_left(_, Tip, Onward, Link, Left), Left >= 0.
roams(First, Next, Onward, Left - Turn) :- roams(First, Cell, Direction, Left), course(Cell, Direction, Next, Onward, Turn), Left >= Turn,
    not firefly(Next), not lit(Next), beam_way(Next, Onward, _, Link), may(Link).
arrives(First) :- roams(First, Cell, (Down, Right), 0), next(Cell, (Down, Right), Next), firefly(Next), not dot(Next, (-Down, -Right)).
lost_way(Firefly, Link, Left) :- turns_left(Firefly, _, _, Link, Left), Left >= 0, not arrives(Link).
lost_sees(Firefly, Link, Line) :- lost_way(Firefly, Link, _), lit_by(Firefly, _, Line).
lost_sees(Firefly, Link, Way) :- lost_way(Firefly, Link, _), roams(Link, Cell, Direction, _), next(Cell, Direction, Next), not firefly(Next),
    beam_way(Next, _, _, Way), not unsure(Way).
lost_sees(Firefly, Link, Line) :- lost_way(Firefly, Link, _), roams(Link, Cell, Direction, _), next(Cell, Direction, Next), lit(Next), lit_by(Other, Next, _),
    lit_by(Other, _, Line).

% No straight finish (2): After a line at {Link}, the beam of {Clue} would have no turn left, and no firefly to end at straight ahead. So {so}.
so_not(Link) :- lost_way(Firefly, Link, 0), Clue = cell(Firefly).
see(Thing) :- Clue = cell(Firefly), lost_sees(Firefly, Link, Thing).

% No fitting finish (3): After a line at {Link}, the beam of {Clue} must make exactly {Left} more [turn|turns].
% However it does, it runs into a beam, a dot or a closed way, or meets a firefly too soon. So {so}.
so_not(Link) :- lost_way(Firefly, Link, Left), Left > 0, Clue = cell(Firefly).
see(Thing) :- Clue = cell(Firefly), lost_sees(Firefly, Link, Thing).

leads_to(Firefly, Other) :- lit_by(Firefly, Other, _), firefly(Other).
leads_to(Firefly, Further) :- leads_to(Firefly, Other), leads_to(Other, Further).
closes_ring(Firefly, Link) :- tip_way(Firefly, Tip, Onward, Link, _), beam_way(Tip, Onward, Firefly, _).
closes_ring(Firefly, Link) :- tip_way(Firefly, Tip, Onward, Link, _), beam_way(Tip, Onward, Other, _), leads_to(Other, Firefly).

% Second ring (3): A line at {Link} would close a ring of beams, and there is one through {Ring} already. The beams of a ring's fireflies stay in it,
% so to connect two rings, some firefly between them would have to send a beam towards each. It has only one, so {so}.
so_not(Link) :- closes_ring(_, Link), Ring = #min { Each : leads_to(Each, Each) }, Ring != #sup.
see(Line) :- leads_to(Ring, Firefly), lit_by(Firefly, _, Line).
see(Line) :- closes_ring(Firefly, Link), lit_by(Firefly, _, Line).
see(Line) :- closes_ring(Firefly, Link), leads_to(Other, Firefly), lit_by(Other, _, Line).
