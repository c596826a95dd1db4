% An arm is the part of a straight piece that runs from a circle in one direction.

arm_step(Cell, Direction, 1, Next, Link) :- given(cell(Cell), _), straight(Direction), next(Cell, Direction, Next), loop_way(Cell, Next, Link).
arm_step(Cell, Direction, Step+1, Next, Link) :- arm_step(Cell, Direction, Step, Last, _), next(Last, Direction, Next), loop_way(Last, Next, Link).
arm_bend(Cell, Direction, Step, Link) :- arm_step(Cell, Direction, Step, Place, Way), loop_way(Place, Other, Link), Link != Way, not next(Place, Direction, Other).
opposed((Down, Right), (-Down, -Right)) :- straight((Down, Right)).
called(cell(Cell), words("the ? at", Cell)) :- given(cell(Cell), hidden).

#program technique.

must_visit(Cell, cell(Cell)) :- printed(cell(Cell), _).

circle_number(Cell, Length) :- printed(cell(Cell), Length), Length != hidden.
other_circle(Cell, Place) :- circle_number(Cell, Length), arm_step(Cell, _, 1..Length, Place, _), circle_number(Place, Other), Other != Length.
arm_halts(Cell, Direction, Step) :- arm_bend(Cell, Direction, Step, Link), sure(Link).
arm_halts(Cell, Direction, Length) :- circle_number(Cell, Length), straight(Direction).
arm_reaches(Cell, Direction, 0) :- printed(cell(Cell), _), straight(Direction).
arm_reaches(Cell, Direction, Step+1) :- arm_reaches(Cell, Direction, Step), not arm_halts(Cell, Direction, Step),
    arm_step(Cell, Direction, Step+1, Place, Link), may(Link), not other_circle(Cell, Place).
arm_drawn(Cell, Direction, Step) :- arm_step(Cell, Direction, Step, _, Link), sure(Link).
arm_ends(Cell, Direction, Step) :- arm_reaches(Cell, Direction, Step), not arm_drawn(Cell, Direction, Step+1), arm_bend(Cell, Direction, Step, Link), may(Link).

arm_choice(Cell, One, Long, Two, Other) :- arm_ends(Cell, One, Long), opposed(One, Two), arm_ends(Cell, Two, Other), printed(cell(Cell), (hidden; Long + Other)).
arm_choice(Cell, One, Long, Two, Long) :- arm_ends(Cell, One, Long), arm_ends(Cell, Two, Long), One != Two, not opposed(One, Two), printed(cell(Cell), (hidden; Long)).
arm_pair(Cell, One, Long, Two, Other) :- arm_choice(Cell, One, Long, Two, Other), #false : arm_drawn(Cell, Third, 1), Third != One, Third != Two.

arm_fits(Cell, Direction, Length) :- arm_pair(Cell, Direction, Length, _, _).
arm_avoided(Cell, Direction) :- arm_pair(Cell, One, _, Two, _), straight(Direction), One != Direction, Two != Direction.
arm_needed(Cell, Direction, Least) :- arm_fits(Cell, Direction, _), not arm_avoided(Cell, Direction), Least = #min { Length : arm_fits(Cell, Direction, Length) }.
arm_option(Cell, words("a straight piece that runs", Long, way(One), "and", Other, way(Two))) :- arm_pair(Cell, One, Long, Two, Other), One < Two, opposed(One, Two).
arm_option(Cell, words("a turn with pieces of", Long, way(One), "and", way(Two))) :- arm_pair(Cell, One, Long, Two, _), One < Two, not opposed(One, Two).
arm_options(Cell, Options) :- arm_fits(Cell, _, _), Options = #count { Option : arm_option(Cell, Option) }.
arm_gives(Cell, Link, yes) :- arm_needed(Cell, Direction, Least), arm_step(Cell, Direction, 1..Least, _, Link).
arm_gives(Cell, Link, no) :- arm_needed(Cell, Direction, Length), #count { Each : arm_fits(Cell, Direction, Each) } = 1, arm_step(Cell, Direction, Length+1, _, Link).
arm_gives(Cell, Link, no) :- arm_options(Cell, _), arm_step(Cell, Direction, 1, _, Link), not arm_fits(Cell, Direction, _).
arm_sees(Cell, Link) :- arm_reaches(Cell, Direction, Step), arm_step(Cell, Direction, Step+1, _, Link).
arm_sees(Cell, Link) :- arm_reaches(Cell, Direction, Step), arm_bend(Cell, Direction, Step, Link).
arm_sees(Cell, cell(Place)) :- arm_reaches(Cell, Direction, Step), arm_step(Cell, Direction, Step+1, Place, _), other_circle(Cell, Place).
arm_note(Cell, "No straight piece can touch two different numbers.") :- arm_sees(Cell, cell(_)).
arm_note(Cell, " ") :- arm_options(Cell, _), not arm_sees(Cell, cell(_)).

% Only fitting lengths (2): {Note} At {Clue}, the loop has room only for {Option...or}. So {so}.
so(Link) :- arm_options(Cell, 1..2), arm_gives(Cell, Link, yes), arm_note(Cell, Note), Clue = cell(Cell).
so_not(Link) :- arm_options(Cell, 1..2), arm_gives(Cell, Link, no), arm_note(Cell, Note), Clue = cell(Cell).
see(Thing) :- Clue = cell(Cell), arm_sees(Cell, Thing).
see(Clue) :- Clue = cell(Cell), arm_option(Cell, Option).

% Few lengths (3): {Note} At {Clue}, the loop has room only for {Option...or}. In each case, {so}.
so(Link) :- arm_options(Cell, 3..6), arm_gives(Cell, Link, yes), arm_note(Cell, Note), Clue = cell(Cell).
so_not(Link) :- arm_options(Cell, 3..6), arm_gives(Cell, Link, no), arm_note(Cell, Note), Clue = cell(Cell).
see(Thing) :- Clue = cell(Cell), arm_sees(Cell, Thing).
see(Clue) :- Clue = cell(Cell), arm_option(Cell, Option).
