% A pass is two ways out of a cell, and is of one kind: the loop turns there, or goes straight.

counted_cell(cell(Number), Cell) :- given(cell(Number), _), region(Number, Region), region(Cell, Region).
way_out(Cell, Direction, Link) :- counted_cell(_, Cell), straight(Direction), next(Cell, Direction, Other), loop_way(Cell, Other, Link).
pass(Cell, One, Two, straight) :- way_out(Cell, (Down, Right), One), way_out(Cell, (-Down, -Right), Two).
pass(Cell, One, Two, turning) :- way_out(Cell, _, One), way_out(Cell, _, Two), One != Two, not pass(Cell, One, Two, straight).

#program technique.

pass_fits(Cell, One, Kind) :- pass(Cell, One, Two, Kind), may(One), may(Two), #false : way_out(Cell, _, Third), sure(Third), Third != One, Third != Two.
pass_avoids(Cell, Link, Kind) :- pass(Cell, One, Two, Kind), pass_fits(Cell, One, Kind), pass_fits(Cell, Two, Kind), way_out(Cell, _, Link), Link != One, Link != Two,
    not sure(Link).
either_kind(Cell) :- pass_fits(Cell, _, straight), pass_fits(Cell, _, turning).
sure_turn(Clue, Cell) :- counted_cell(Clue, Cell), not pass_fits(Cell, _, straight).
turns_lacking(Clue, Count - Turns) :- printed(Clue, Count), Turns = #count { Cell : sure_turn(Clue, Cell) }.
all_of_kind(Clue, straight) :- turns_lacking(Clue, 0).
all_of_kind(Clue, turning) :- turns_lacking(Clue, Lacking), Lacking = #count { Cell : counted_cell(Clue, Cell), either_kind(Cell) }.
kind_gives(Clue, Kind, Cell, Link, no) :- all_of_kind(Clue, Kind), counted_cell(Clue, Cell), either_kind(Cell), way_out(Cell, _, Link), unsure(Link), not pass_fits(Cell, Link, Kind).
kind_gives(Clue, Kind, Cell, Link, yes) :- all_of_kind(Clue, Kind), counted_cell(Clue, Cell), either_kind(Cell), pass_fits(Cell, Link, Kind), unsure(Link), not pass_avoids(Cell, Link, Kind).
kind_sees(Clue, Link) :- turns_lacking(Clue, _), counted_cell(Clue, Cell), way_out(Cell, _, Link), not unsure(Link).

% Zero (1): {Clue} allows no turn in its region, so the loop goes straight through {Cell...}. So {so}.
so(Link) :- printed(Clue, 0), kind_gives(Clue, straight, Cell, Link, yes).
so_not(Link) :- printed(Clue, 0), kind_gives(Clue, straight, Cell, Link, no).
see(Link) :- kind_sees(Clue, Link).

% Enough turns (2): The loop cannot go straight through {Turn...}, so {Clue} has all its turns. It goes straight through {Cell...}, and {so}.
so(Link) :- sure_turn(Clue, Turn), kind_gives(Clue, straight, Cell, Link, yes).
so_not(Link) :- sure_turn(Clue, Turn), kind_gives(Clue, straight, Cell, Link, no).
see(Link) :- kind_sees(Clue, Link).

% Every turn needed (2): In the region of {Clue}, the loop can turn only at {Place...}, so it must. So {so}.
so(Link) :- kind_gives(Clue, turning, _, Link, yes).
so_not(Link) :- kind_gives(Clue, turning, _, Link, no).
see(Link) :- kind_sees(Clue, Link).
see(place) :- counted_cell(Clue, Place), pass_fits(Place, _, turning).

% A line, or the lack of one, may settle the kind of the cells at both its ends.
other_kind(straight, turning; turning, straight).
open_kind(Clue, Cell) :- turns_lacking(Clue, _), counted_cell(Clue, Cell), either_kind(Cell).
settles(Clue, "a line", Link, Cell, Kind) :- open_kind(Clue, Cell), way_out(Cell, _, Link), unsure(Link), other_kind(Kind, Other), not pass_fits(Cell, Link, Other).
settles(Clue, "no line", Link, Cell, Kind) :- open_kind(Clue, Cell), way_out(Cell, _, Link), unsure(Link), other_kind(Kind, Other), not pass_avoids(Cell, Link, Other).
just_one(Clue, turning, "turn at") :- turns_lacking(Clue, 1).
just_one(Clue, straight, "go straight through") :- turns_lacking(Clue, Lacking), #count { Cell : open_kind(Clue, Cell) } = Lacking + 1.
one_too_many(Clue, Supposed, link(One, Two), Passing) :- just_one(Clue, Kind, Passing),
    settles(Clue, Supposed, link(One, Two), One, Kind), settles(Clue, Supposed, link(One, Two), Two, Kind).

% Two at once (3): For {Clue}, only {Open...} are undecided, and the loop must {Passing} exactly one of them.
% With {Supposed} at {Link}, it would do so at both ends of that step. So {so}.
so_not(Link) :- one_too_many(Clue, Supposed, Link, Passing), Supposed = "a line".
so(Link) :- one_too_many(Clue, Supposed, Link, Passing), Supposed = "no line".
see(Way) :- kind_sees(Clue, Way).
see(open) :- open_kind(Clue, Open).
