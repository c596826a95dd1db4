% Out: heading(Cell, Direction, Next, Link), each step from a cell.

heading(Cell, Direction, Next, Link) :- straight(Direction), next(Cell, Direction, Next), loop_way(Cell, Next, Link).
pearl_way(Cell, Direction, Next, Link) :- given(cell(Cell), _), heading(Cell, Direction, Next, Link).
pearl_way_on(Cell, Direction, Far, Link) :- pearl_way(Cell, Direction, Next, _), heading(Next, Direction, Far, Link).
pearl_turn(Cell, (Down, Right), Link) :- pearl_way(Cell, (Down, Right), Next, _), heading(Next, Side, _, Link), Side != (Down, Right), Side != (-Down, -Right).
axis_words((0, 1), "from left to right"; (1, 0), "from top to bottom"; (1, 1), "from top left to bottom right"; (1, -1), "from top right to bottom left").
on_axis((Down, Right), (Down, Right); (Down, Right), (-Down, -Right)) :- axis((Down, Right)).

#program technique.

must_visit(Cell, cell(Cell)) :- printed(cell(Cell), _).

pearl_leaves(Cell, Direction) :- pearl_way(Cell, Direction, _, Link), sure(Link).
pearl_may_leave(Cell, Direction) :- pearl_way(Cell, Direction, _, Link), may(Link).

% Through a white circle (1): The loop goes straight through {Clue}, so {so}.
so(Link) :- printed(Clue, white), Clue = cell(Cell), pearl_way(Cell, (Down, Right), _, Drawn), sure(Drawn), pearl_way(Cell, (-Down, -Right), _, Link).

axis_blocked(Cell, Axis) :- printed(cell(Cell), white), not on_line(Cell), on_axis(Axis, Direction), not pearl_may_leave(Cell, Direction).
last_axis(Cell, Axis) :- axis_blocked(Cell, _), axis(Axis), axis_blocked(Cell, Other) : axis(Other), Other != Axis.

% White circle by a wall (1): The loop goes straight through {Clue}, and has room for that only {Course}. So {so}.
so(Link) :- last_axis(Cell, Axis), Clue = cell(Cell), axis_words(Axis, Course), on_axis(Axis, Direction), pearl_way(Cell, Direction, _, Link).
see(Link) :- Clue = cell(Cell), pearl_way(Cell, _, _, Link).

% Turn beside a white circle (1): The loop must turn next to {Clue}. It goes straight through {Straight}, so it turns in {Bend}: {so}.
so_not(Link) :- printed(Clue, white), Clue = cell(Cell), pearl_way(Cell, (Down, Right), Straight, First), sure(First),
    pearl_way_on(Cell, (Down, Right), _, Second), sure(Second), pearl_way(Cell, (-Down, -Right), Bend, _), pearl_way_on(Cell, (-Down, -Right), _, Link).

% On from a black circle (1): From {Clue}, the loop goes straight on through the next cell, so {so}.
so(Link) :- printed(Clue, black), Clue = cell(Cell), pearl_way(Cell, Direction, _, Drawn), sure(Drawn), pearl_way_on(Cell, Direction, _, Link).

% Turn on a black circle (0): The loop turns on a black circle.
so_not(Link) :- printed(cell(Cell), black), pearl_way(Cell, (Down, Right), _, Drawn), sure(Drawn), pearl_way(Cell, (-Down, -Right), _, Link).

% An arm is the straight line of two steps from a black circle. On square cells, one runs along each axis.
arm_open(Cell, Direction) :- printed(cell(Cell), black), pearl_way(Cell, Direction, _, Link), unsure(Link).
arm_short(Cell, Direction) :- printed(cell(Cell), black), straight(Direction), not pearl_may_leave(Cell, Direction).
arm_short(Cell, Direction) :- arm_open(Cell, Direction), not may(Link) : pearl_way_on(Cell, Direction, _, Link).
arm_short(Cell, Direction) :- arm_open(Cell, Direction), pearl_turn(Cell, Direction, Link), sure(Link).
arm_link(Cell, Direction, Link) :- pearl_way(Cell, Direction, _, Link).
arm_link(Cell, Direction, Link) :- pearl_way_on(Cell, Direction, _, Link).
other_arm_link(Cell, (Down, Right), Link) :- square_cells, arm_open(Cell, (-Down, -Right)), arm_link(Cell, (-Down, -Right), Link).

% Black circle by a wall (1): The loop turns on {Clue} and runs straight for two cells each way. There is no room for that {Way...or}, so {so}.
so(Link) :- arm_short(Cell, Direction), Clue = cell(Cell), Way = way(Direction), other_arm_link(Cell, Direction, Link).
so_not(Link) :- arm_short(Cell, Direction), not square_cells, Clue = cell(Cell), Way = way(Direction), pearl_way(Cell, Direction, _, Link).
see(Link) :- Clue = cell(Cell), arm_short(Cell, Direction), arm_link(Cell, Direction, Link), not sure(Link).
see(Link) :- Clue = cell(Cell), arm_short(Cell, Direction), arm_open(Cell, Direction), pearl_turn(Cell, Direction, Link), sure(Link).

% Neighbouring black circles (3): The loop turns on {Partner}, so it cannot run straight through it from {Clue}. So {so}.
black_ahead(Cell, Direction, cell(Next)) :- arm_open(Cell, Direction), pearl_way(Cell, Direction, Next, _), printed(cell(Next), black).
so(Link) :- black_ahead(Cell, Direction, Partner), Clue = cell(Cell), other_arm_link(Cell, Direction, Link).
so_not(Link) :- black_ahead(Cell, Direction, Partner), Clue = cell(Cell), pearl_way(Cell, Direction, _, Link).

% A line that came from the circle could not turn in the next cell.
no_turn(Cell, Direction, cell(Next)) :- pearl_way(Cell, Direction, Next, _), printed(cell(Next), white).
no_turn(Cell, Direction, Link) :- pearl_way_on(Cell, Direction, _, Link), sure(Link).
no_turn(Cell, Direction, Next) :- pearl_way(Cell, Direction, Next, Way), unsure(Way), not may(Link) : pearl_turn(Cell, Direction, Link).
no_turn_reason(Cell, Direction, Reason) :- no_turn(Cell, Direction, _), Reason = #min { Each : no_turn(Cell, Direction, Each) }.
axis_unturning(Cell, (Down, Right), One, Two) :- printed(cell(Cell), white), axis((Down, Right)), no_turn(Cell, (Down, Right), _), no_turn(Cell, (-Down, -Right), _),
    pearl_way(Cell, (-Down, -Right), One, _), pearl_way(Cell, (Down, Right), Two, _).

% No turn beside a white circle (3): If the loop crossed {Clue} {Course}, it would go straight through both {One} and {Two} as well.
% It must turn in one of them, so {so}.
so(Link) :- axis_unturning(Cell, (Down, Right), One, Two), Clue = cell(Cell), axis_words((Down, Right), Course), square_cells,
    on_axis((Right, Down), Direction), pearl_way(Cell, Direction, _, Link).
so_not(Link) :- axis_unturning(Cell, Axis, One, Two), Clue = cell(Cell), axis_words(Axis, Course), not square_cells,
    on_axis(Axis, Direction), pearl_way(Cell, Direction, _, Link).
see(Reason) :- Clue = cell(Cell), axis_words(Axis, Course), on_axis(Axis, Direction), no_turn_reason(Cell, Direction, Reason).

% What an arm would break beyond its own two steps.
arm_fault(Cell, Direction, words("pass", cell(Far), "with no turn on either side of it"), (cell(Far); Reason)) :- arm_open(Cell, Direction),
    pearl_way_on(Cell, Direction, Far, _), printed(cell(Far), white), no_turn_reason(Far, Direction, Reason).
arm_end(Cell, Direction, Far) :- arm_open(Cell, Direction), pearl_way_on(Cell, Direction, Far, _).
arm_fault(Cell, Direction, words("close a loop that leaves out the line at", Rest), (Rest; Line)) :- arm_end(Cell, Direction, Far), far_end(Cell, Far),
    other_line(Cell, Rest), not arm_link(Cell, Direction, Rest), piece_line(Cell, Line).

% Between two white circles, an arm makes both run beside it, and the turn of the black circle would run into one.
flanked_arm(Cell, (Down, Right), cell(One), cell(Two)) :- square_cells, arm_open(Cell, (Down, Right)), pearl_way(Cell, (Down, Right), Next, _),
    heading(Next, (|Right|, |Down|), Two, _), heading(Next, (-|Right|, -|Down|), One, _), printed(cell(One), white), printed(cell(Two), white).

% Black circle and two white ones (4): If the loop left {Clue} {Way}, it would run between {One} and {Two}, and cross both in the same direction.
% The other line from the black circle would then meet one of those at a branch. So {so}.
so(Link) :- flanked_arm(Cell, Direction, One, Two), Clue = cell(Cell), Way = way(Direction), other_arm_link(Cell, Direction, Link).

first_arm_fault(Cell, Direction, Fault) :- arm_fault(Cell, Direction, _, _), Fault = #min { Each : arm_fault(Cell, Direction, Each, _) }.

% Where a black circle's line leads (4): If the loop left {Clue} {Way}, it would run straight for two cells, and {Fault}. So {so}.{~Mark...}
so(Link) :- first_arm_fault(Cell, Direction, Fault), Clue = cell(Cell), Way = way(Direction), other_arm_link(Cell, Direction, Link).
so_not(Link) :- first_arm_fault(Cell, Direction, Fault), Clue = cell(Cell), Way = way(Direction), not square_cells, pearl_way(Cell, Direction, _, Link).
see(Mark) :- Clue = cell(Cell), Way = way(Direction), arm_fault(Cell, Direction, Fault, Mark).

closing_axis(Cell, (Down, Right), One) :- printed(cell(Cell), white), not on_line(Cell), axis((Down, Right)),
    pearl_way(Cell, (Down, Right), One, _), pearl_way(Cell, (-Down, -Right), Two, _), far_end(One, Two).

% White circle between two ends (4): If the loop crossed {Clue} {Course}, it would close and leave out the line at {Rest}. So {so}.
so_not(Link) :- closing_axis(Cell, Axis, End), other_line(End, Rest), sure(Rest), Clue = cell(Cell), axis_words(Axis, Course),
    on_axis(Axis, Direction), pearl_way(Cell, Direction, _, Link).
see(Line) :- Clue = cell(Cell), axis_words(Axis, Course), closing_axis(Cell, Axis, End), piece_line(End, Line).

% What circles add to a guess of loop.lp.
circle_adds(Link, Cell, Onward) :- printed(cell(Cell), white), pearl_way(Cell, (Down, Right), _, Link), pearl_way(Cell, (-Down, -Right), _, Onward), unsure(Onward).
circle_adds(Link, Cell, Onward) :- printed(cell(Cell), black), pearl_way(Cell, Direction, _, Link), pearl_way_on(Cell, Direction, _, Onward), unsure(Onward).
guess(yes(Link)) :- circle_adds(Link, _, _), unsure(Link).
guessed_line(yes(Link), Onward) :- circle_adds(Link, _, Onward), unsure(Link).
guess_sees(yes(Link), cell(Cell)) :- guess_closes(yes(Link), _), circle_adds(Link, Cell, _).
guess_says(yes(Link), words(cell(Cell), "would need a line at", Onward, "too.")) :- guess_closes(yes(Link), _), circle_adds(Link, Cell, Onward).
