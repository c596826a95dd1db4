% An arm is the straight piece from a circle in one direction.

arm_step(Cell, Direction, 1, Next, Link) :- given(cell(Cell), _), straight(Direction), next(Cell, Direction, Next), loop_way(Cell, Next, Link).
arm_step(Cell, Direction, Step+1, Next, Link) :- arm_step(Cell, Direction, Step, Last, _), next(Last, Direction, Next), loop_way(Last, Next, Link), Next != Cell.
arm_bend(Cell, Direction, Step, Link) :- arm_step(Cell, Direction, Step, Place, Way), loop_way(Place, Other, Link), Link != Way, not next(Place, Direction, Other).
arms_suit(white, 0; black, Step) :- arm_step(_, _, Step, _, _).
arms_opposed(One, Two) :- straight(One), straight(Two), next(Cell, One, Next), next(Next, Two, Cell).
arms_in_line(One, Two, 1) :- arms_opposed(One, Two).
arms_in_line(One, Two, 0) :- straight(One), straight(Two), not arms_opposed(One, Two).
called(cell(Cell), words("the", Colour, "circle at", Cell)) :- given(cell(Cell), (Colour, none)).
called(cell(Cell), words("the", Colour, Total, "at", Cell)) :- given(cell(Cell), (Colour, Total)), Total != none.

#program technique.

must_visit(Cell, cell(Cell)) :- printed(cell(Cell), _).

arm_reaches(Cell, Direction, 1) :- printed(cell(Cell), _), not wraps(columns), arm_step(Cell, Direction, 1, _, Link), may(Link).
arm_bent(Cell, Direction, Step) :- arm_bend(Cell, Direction, Step, Link), sure(Link).
arm_reaches(Cell, Direction, Step+1) :- arm_reaches(Cell, Direction, Step), not arm_bent(Cell, Direction, Step), arm_step(Cell, Direction, Step+1, _, Link), may(Link).
arm_drawn(Cell, Direction, Step) :- arm_step(Cell, Direction, Step, _, Link), sure(Link).
arm_ends(Cell, Direction, Step) :- arm_reaches(Cell, Direction, Step), not arm_drawn(Cell, Direction, Step+1), arm_bend(Cell, Direction, Step, Link), may(Link).
arm_choice(Cell, One, Long, Two, Other) :- open_circle(Cell), arm_ends(Cell, One, Long), arm_ends(Cell, Two, Other), One != Two, printed(cell(Cell), (Colour, Total)),
    arms_suit(Colour, |Long - Other|), Total = (none; Long + Other).
arm_pair_alone(Cell, One, Long, Two, Other) :- arm_choice(Cell, One, Long, Two, Other), #false : arm_drawn(Cell, Third, 1), Third != One, Third != Two.
open_circle(Cell) :- arm_reaches(Cell, Direction, Step), arm_step(Cell, Direction, Step..Step+1, _, Link), unsure(Link).

% Another circle on a piece has an arm of Near steps towards this one. Far is the other, or 0 if the piece ends there.
arm_meets(Cell, One, Long, Two, Other, cell(Met), Step + Through * Other, Long - Step) :- arm_pair_alone(Cell, One, Long, Two, Other),
    arms_in_line(One, Two, Through), arm_step(Cell, One, Step, Met, _), Step <= Long, printed(cell(Met), _).
arms_met(Met, Near, Far) :- arm_meets(_, _, _, _, _, Met, Near, Far).
arms_misfit(Met, Near, Far) :- arms_met(Met, Near, Far), Far > 0, printed(Met, (Colour, _)), not arms_suit(Colour, |Near - Far|).
arms_misfit(Met, Near, Far) :- arms_met(Met, Near, Far), Far > 0, printed(Met, (_, Total)), Total != none, Total != Near + Far.
arms_misfit(Met, Near, 0) :- arms_met(Met, Near, 0), printed(Met, (_, Total)), Total <= Near.
arms_misfit(Met, Near, 0) :- arms_met(Met, Near, 0), printed(Met, (Colour, Total)), not arms_suit(Colour, |Total - 2*Near|).
arm_spoils(Cell, One, Long, Two, Other, Met; Cell, Two, Other, One, Long, Met) :- arm_meets(Cell, One, Long, Two, Other, Met, Near, Far), arms_misfit(Met, Near, Far).
arm_spoiler(Cell, Met) :- arm_spoils(Cell, _, _, _, _, Met).
arm_pair(alone, Cell, One, Long, Two, Other) :- arm_pair_alone(Cell, One, Long, Two, Other).
arm_pair(heeding, Cell, One, Long, Two, Other) :- arm_pair_alone(Cell, One, Long, Two, Other), arm_spoiler(Cell, _), not arm_spoils(Cell, One, Long, Two, Other, _).

arm_fits(How, Cell, Direction, Length) :- arm_pair(How, Cell, Direction, Length, _, _).
arm_avoided(How, Cell, Direction) :- arm_pair(How, Cell, One, _, Two, _), straight(Direction), One != Direction, Two != Direction.
arm_needed(How, Cell, Direction, Least, Most) :- arm_fits(How, Cell, Direction, _), not arm_avoided(How, Cell, Direction),
    Least = #min { Length : arm_fits(How, Cell, Direction, Length) }, Most = #max { Length : arm_fits(How, Cell, Direction, Length) }.
arm_option(How, Cell, words(Long, way(One), "with", Other, way(Two))) :- arm_pair(How, Cell, One, Long, Two, Other), One < Two.
arm_options(How, Cell, Options) :- arm_fits(How, Cell, _, _), Options = #count { Option : arm_option(How, Cell, Option) }.
arm_gives(How, Cell, Link, yes) :- arm_needed(How, Cell, Direction, Least, _), arm_step(Cell, Direction, 1..Least, _, Link).
arm_gives(How, Cell, Link, no) :- arm_needed(How, Cell, Direction, Length, Length), arm_step(Cell, Direction, Length+1, _, Link).
arm_gives(How, Cell, Link, no) :- arm_options(How, Cell, _), arm_step(Cell, Direction, 1, _, Link), not arm_fits(How, Cell, Direction, _).
arm_sees(Cell, Link) :- open_circle(Cell), arm_step(Cell, _, 1, _, Link).
arm_sees(Cell, Link) :- arm_reaches(Cell, Direction, Step), arm_step(Cell, Direction, Step+1, _, Link).
arm_sees(Cell, Link) :- arm_reaches(Cell, Direction, Step), arm_bend(Cell, Direction, Step, Link).

% Only fitting lengths (2): The straight pieces from {Clue} can only be {Option...or}, counted in steps. So {so}.
so(Link) :- arm_options(alone, Cell, Options), Options <= 2, arm_gives(alone, Cell, Link, yes), Clue = cell(Cell).
so_not(Link) :- arm_options(alone, Cell, Options), Options <= 2, arm_gives(alone, Cell, Link, no), Clue = cell(Cell).
see(Link) :- Clue = cell(Cell), arm_sees(Cell, Link).
see(Clue) :- Clue = cell(Cell), arm_option(alone, Cell, Option).

% Few lengths (3): The straight pieces from {Clue} can only be {Option...or}, counted in steps. In each case, {so}.
so(Link) :- arm_options(alone, Cell, Options), 2 < Options <= 4, arm_gives(alone, Cell, Link, yes), Clue = cell(Cell).
so_not(Link) :- arm_options(alone, Cell, Options), 2 < Options <= 4, arm_gives(alone, Cell, Link, no), Clue = cell(Cell).
see(Link) :- Clue = cell(Cell), arm_sees(Cell, Link).
see(Clue) :- Clue = cell(Cell), arm_option(alone, Cell, Option).

% Common to all lengths (4): The straight pieces from {Clue} can only be {Option...or}, counted in steps. In each case, {so}.
so(Link) :- arm_options(alone, Cell, Options), Options > 4, arm_gives(alone, Cell, Link, yes), Clue = cell(Cell).
so_not(Link) :- arm_options(alone, Cell, Options), Options > 4, arm_gives(alone, Cell, Link, no), Clue = cell(Cell).
see(Link) :- Clue = cell(Cell), arm_sees(Cell, Link).
see(Clue) :- Clue = cell(Cell), arm_option(alone, Cell, Option).

% Circle on the way (3): A straight piece from {Clue} that reaches {Met...or} must suit that circle too. This leaves only {Option...or},
% counted in steps. So {so}.
so(Link) :- arm_options(heeding, Cell, Options), Options <= 3, arm_gives(heeding, Cell, Link, yes), Clue = cell(Cell).
so_not(Link) :- arm_options(heeding, Cell, Options), Options <= 3, arm_gives(heeding, Cell, Link, no), Clue = cell(Cell).
see(Link) :- Clue = cell(Cell), arm_sees(Cell, Link).
see(Clue) :- Clue = cell(Cell), arm_option(heeding, Cell, Option).
see(Met) :- Clue = cell(Cell), arm_spoiler(Cell, Met).

% Circles on the way (4): A straight piece from {Clue} that reaches {Met...or} must suit that circle too. This leaves only {Option...or},
% counted in steps. So {so}.
so(Link) :- arm_options(heeding, Cell, Options), Options > 3, arm_gives(heeding, Cell, Link, yes), Clue = cell(Cell).
so_not(Link) :- arm_options(heeding, Cell, Options), Options > 3, arm_gives(heeding, Cell, Link, no), Clue = cell(Cell).
see(Link) :- Clue = cell(Cell), arm_sees(Cell, Link).
see(Clue) :- Clue = cell(Cell), arm_option(heeding, Cell, Option).
see(Met) :- Clue = cell(Cell), arm_spoiler(Cell, Met).
