line_side(Cell, Other, link(Cell, Other); Other, Cell, link(Cell, Other)) :- beside(Cell, Other).

#program technique.

tip_at(Tip, Way) :- sure(value(Tip, Bearing)), bearing(Way, Bearing).
linked(Cell, Other) :- line_side(Cell, Other, Link), sure(Link).
full_cell(Cell) :- linked(Cell, _), 2 <= #count { Other : linked(Cell, Other); tip : tip_at(Cell, _) }.

% One use for a cell (0): No line runs through a body, branches, or passes a tip.
so_not(Link) :- sure(shaded(Cell)), line_side(Cell, _, Link).
so_not(Link) :- full_cell(Cell), line_side(Cell, _, Link).
see(Link) :- full_cell(Cell), line_side(Cell, _, Link), sure(Link).
see(value(Cell, Bearing)) :- full_cell(Cell), sure(value(Cell, Bearing)).

% Given tip (1): {Clue} points {Direction}, so its body starts at {Cell}.
so(value(Tip, Bearing); shaded(Cell)) :- printed(Clue, Sign), Clue = cell(Tip), sign_points(Sign, Way), bearing(Way, Bearing), behind(Tip, Way, 1, Cell), Direction = way(Way).

body_clue(Cell) :- printed(cell(Cell), Value), not sign_points(Value, _).

% In a body (1): Numbers and question marks lie in bodies, so {so}.
so(shaded(Cell)) :- body_clue(Cell).
see(cell(Cell)) :- body_clue(Cell).

% The line of a tip so far, with the steps that it has taken. No line is longer than a side.
drawn_to(Tip, Tip, Tip, 0) :- tip_at(Tip, _).
drawn_to(Tip, Cell, Next, Steps+1) :- drawn_to(Tip, Last, Cell, Steps), linked(Cell, Next), Next != Last, size(Rows, Columns), Steps < Rows + Columns.
line_end(Tip, End, Steps) :- drawn_to(Tip, Last, End, Steps), Next = Last : linked(End, Next).
on_known_line(Cell) :- drawn_to(_, _, Cell, _).

% A line's own cells (0): A cell with a line is no body. Nor is it a tip if the line has come from another, or passes through.
so_not(shaded(Cell)) :- linked(Cell, _).
so(empty(Cell)) :- drawn_to(_, _, Cell, Steps), Steps > 0.
so(empty(Cell)) :- linked(Cell, One), linked(Cell, Two), One < Two.
see(grid).

may_link(Cell, Other) :- line_side(Cell, Other, Link), may(Link), may(empty(Other)), not on_known_line(Other), not sure(shaded(Cell)).
line_exit(Tip, Next, Link) :- line_end(Tip, End, _), may_link(End, Next), line_side(End, Next, Link).

% A line that comes from Last to Cell could run on for just so many steps.
led_on(Last, Cell, Next) :- linked(Cell, Next), may_link(Last, Cell), Next != Last.
can_run(Last, Cell, 0) :- may_link(Last, Cell), not led_on(Last, Cell, _).
may_turn(Last, Cell, Next) :- may_link(Last, Cell), not led_on(Last, Cell, _), may_link(Cell, Next), Next != Last.
may_turn(Last, Cell, Next) :- led_on(Last, Cell, Next), may_link(Cell, Next), Other = Next : led_on(Last, Cell, Other).
can_run(Last, Cell, Steps+1) :- longest_body(Most), can_run(Cell, Next, Steps), Steps+1 < Most, may_turn(Last, Cell, Next).

% A pencil is (Tip, Way, Length). One that is known keeps the cells that it surely covers from all others.
may_be_body(Cell) :- may(shaded(Cell)), not linked(Cell, _).
may_be_tip(Tip, Way) :- tip_at(Tip, Way).
may_be_tip(Tip, Way) :- unsure(value(Tip, Bearing)), bearing(Way, Bearing), not on_known_line(Tip), not full_cell(Tip), behind(Tip, Way, 1, Back), may_link(Tip, Next), Next != Back.
body_run(Tip, Way, 1, Cell) :- may_be_tip(Tip, Way), behind(Tip, Way, 1, Cell), may_be_body(Cell).
body_run(Tip, Way, Step+1, Cell) :- body_run(Tip, Way, Step, Last), behind(Tip, Way, Step, Last), behind(Tip, Way, Step+1, Cell), may_be_body(Cell).
run_number(Tip, Way, Step, Length) :- body_run(Tip, Way, Step, Cell), printed(cell(Cell), Length), Length != hidden, not sign_points(Length, _).
wrong_length(Tip, Way, Length) :- run_number(Tip, Way, Step, Other), body_run(Tip, Way, Length, _), Step <= Length, Length != Other.
longest_body(Most) :- Most = #max { 0; Step : body_run(_, _, Step, _) }.

% The next step of a pencil's line, with the steps that are then left.
sets_out((Tip, Way, Length), End, Next, Length-Steps-1) :- body_run(Tip, Way, Length, _), line_end(Tip, End, Steps), can_run(End, Next, Length-Steps-1).
sets_out((Tip, Way, Length), Tip, Next, Length-1) :- body_run(Tip, Way, Length, _), not tip_at(Tip, _), can_run(Tip, Next, Length-1),
    not behind(Tip, Way, 1, Next), Other = Next : linked(Tip, Other).
fitting(Tip, Way, Length) :- sets_out((Tip, Way, Length), _, _, _), not wrong_length(Tip, Way, Length).
fitting(Tip, Way, Length) :- body_run(Tip, Way, Length, _), line_end(Tip, _, Length), not wrong_length(Tip, Way, Length).
owned(Tip, Cell) :- tip_at(Tip, Way), body_run(Tip, Way, Step, Cell), Step <= Length : fitting(Tip, Way, Length).
free_pencil((Tip, Way, Length)) :- fitting(Tip, Way, Length), Owner = Tip : body_run(Tip, Way, Step, Cell), Step <= Length, owned(Owner, Cell).
lies_on((Tip, Way, Length), Cell) :- free_pencil((Tip, Way, Length)), body_run(Tip, Way, Step, Cell), Step <= Length.

% So does the only one that fits over a body's cell.
has_one_pencil(Cell) :- sure(shaded(Cell)), #count { Pencil : lies_on(Pencil, Cell) } = 1.
kept_by(Pencil, Own) :- has_one_pencil(Cell), lies_on(Pencil, Cell), lies_on(Pencil, Own).
is_ousted(Pencil) :- kept_by(Other, Cell), lies_on(Pencil, Cell), Pencil != Other.
open_pencil(Pencil) :- free_pencil(Pencil), not is_ousted(Pencil).
covered_by(Cell, Pencil) :- open_pencil(Pencil), lies_on(Pencil, Cell).
shortest(Tip, Least) :- tip_at(Tip, Way), Least = #min { Length : open_pencil((Tip, Way, Length)) }.

% Room for a pencil (0): A cell is a tip or part of a body only if a pencil fits there, with room for its line.
so_not(value(Tip, Bearing)) :- cell(Tip), bearing(Way, Bearing), not open_pencil((Tip, Way, _)).
so_not(shaded(Cell)) :- cell(Cell), not covered_by(Cell, _).
so(empty(Cell)) :- cell(Cell), not covered_by(Cell, _), not open_pencil((Cell, _, _)).
see(grid).

% Length of a body (2): The pencil with its tip at {Tip} is at least {Least} long, by its line and the cells behind it that only it can cover. So {so}.
so(shaded(Cell)) :- shortest(Tip, Least), tip_at(Tip, Way), body_run(Tip, Way, Step, Cell), Step <= Least.
see(grid).

% A line goes on (2): The line from {Tip} needs at least {Least} [cell|cells], and has only one way to go on. So {so}.
so(Link) :- shortest(Tip, Least), line_end(Tip, _, Steps), Steps < Least, line_exit(Tip, _, Link), #count { Next : line_exit(Tip, Next, _) } = 1.
see(grid).

pencil_count(Cell, Count) :- sure(shaded(Cell)), Count = #count { Pencil : covered_by(Cell, Pencil) }.
always_gives(Cell, shaded(Other)) :- pencil_count(Cell, _), covered_by(Cell, One), covered_by(Other, One), unsure(shaded(Other)), covered_by(Other, Pencil) : covered_by(Cell, Pencil).
always_gives(Cell, value(Tip, Bearing)) :- pencil_count(Cell, _), covered_by(Cell, (Tip, Way, _)), bearing(Way, Bearing), (T, W) = (Tip, Way) : covered_by(Cell, (T, W, _)).

% Only one pencil (2): Only one pencil fits over {Cell} and has room for its line, so {so}.
so(Atom) :- always_gives(Cell, Atom), pencil_count(Cell, 1).
see(grid).

% Common cells (3): {Count} pencils fit over {Cell} and have room for their lines. With each of them, {so}.
so(Atom) :- always_gives(Cell, Atom), pencil_count(Cell, Count), Count > 1.
see(grid).

% Where the lines could still run, with the steps that they have left. The Source is a known tip, or else `new`.
may_run(Tip, Cell, Next, Left) :- open_pencil((Tip, Way, Length)), sets_out((Tip, Way, Length), Cell, Next, Left), tip_at(Tip, _).
may_run(new, Cell, Next, Left) :- open_pencil((Tip, Way, Length)), sets_out((Tip, Way, Length), Cell, Next, Left), not tip_at(Tip, _).
may_run(Source, Cell, Next, Left-1) :- may_run(Source, Last, Cell, Left), Left > 0, may_turn(Last, Cell, Next), can_run(Cell, Next, Left-1).
may_pass(Tip, Last, Cell, Next, Left-1) :- tip_at(Tip, _), may_run(Tip, Last, Cell, Left), may_turn(Last, Cell, Next), can_run(Cell, Next, Left-1).
may_come(Last, Cell) :- may_run(_, Last, Cell, _).
may_start(Tip) :- open_pencil((Tip, _, _)).
needs_use(Cell) :- cell(Cell), not on_known_line(Cell), not sure(shaded(Cell)).
needs_line(Cell) :- needs_use(Cell), not covered_by(Cell, _), not may_start(Cell).

% Out of reach (0): No line runs where none can come.
so_not(link(Cell, Other)) :- unsure(link(Cell, Other)), not may_come(Cell, Other), not may_come(Other, Cell).
see(grid).

% Only a line is left (3): No pencil can cover {Cell}, and a line can reach it from only one side. So {so}.
so(Link) :- needs_line(Cell), may_come(Last, Cell), line_side(Last, Cell, Link), #count { Each : may_come(Each, Cell) } = 1.
see(grid).

% Only a body is left (3): No line can reach {Cell}, and no pencil fits with its tip there. So {so}.
so(shaded(Cell)) :- needs_use(Cell), not may_come(_, Cell), not may_start(Cell).
see(grid).

% Only a tip is left (3): No line can reach {Cell}, and no body can cover it. It is a tip, and its body fits on only one side: {so}.
so(value(Cell, Bearing)) :- needs_use(Cell), not may_come(_, Cell), not covered_by(Cell, _), open_pencil((Cell, Way, _)), bearing(Way, Bearing), Each = Way : open_pencil((Cell, Each, _)).
see(grid).

roomy_exit(Tip, Next) :- line_end(Tip, End, _), may_run(Tip, End, Next, _).

% Room for a line (3): The line from {Tip} needs at least {Least} cells, and only one way has room for them. So {so}.
so(Link) :- shortest(Tip, Least), line_end(Tip, _, Steps), Steps < Least, roomy_exit(Tip, Next), line_exit(Tip, Next, Link),
    #count { Each : roomy_exit(Tip, Each) } = 1.
see(grid).

passage(Cell, Last, Next) :- needs_line(Cell), not may_run(_, _, Cell, 0), may_come(Last, Cell), may_turn(Last, Cell, Next), may_come(Cell, Next).
passes_without(Cell, Other) :- passage(Cell, Last, Next), may_link(Cell, Other), Other != Last, Other != Next.

% A line must pass (3): No pencil can cover {Cell}, and no line has the right length to end there. However one passes through, {so}.
so(Link) :- passage(Cell, _, Other), not passes_without(Cell, Other), line_side(Cell, Other, Link).
see(grid).

only_line(Goal, Tip) :- needs_line(Goal), may_run(Tip, _, Goal, _), Tip != new, Source = Tip : may_run(Source, _, Goal, _).
leads_to(Goal, Tip, Last, Goal, Left) :- only_line(Goal, Tip), may_run(Tip, Last, Goal, Left).
leads_to(Goal, Tip, Last, Cell, Left+1) :- leads_to(Goal, Tip, Cell, Next, Left), may_pass(Tip, Last, Cell, Next, Left).
exit_to(Goal, Tip, Next) :- line_end(Tip, End, _), leads_to(Goal, Tip, End, Next, _).

% Only one line reaches (4): No pencil can cover {Goal}, and only the line from {Tip} can reach it. That has one way to get there in time, so {so}.
so(Link) :- exit_to(Goal, Tip, Next), line_exit(Tip, Next, Link), #count { Each : exit_to(Goal, Tip, Each) } = 1.
see(grid).

lone_user(Cell, Pencil) :- needs_use(Cell), not may_come(_, Cell), covered_by(Cell, Pencil).
lone_user(Cell, (Cell, Way, Length)) :- needs_use(Cell), not may_come(_, Cell), open_pencil((Cell, Way, Length)).

% Beyond all lines (4): No line can reach {Cell}, so it is a tip or part of a body. With each pencil that fits there, {so}.
so(shaded(Other)) :- lone_user(Cell, One), covered_by(Other, One), covered_by(Other, Pencil) : lone_user(Cell, Pencil).
see(grid).

takes((Tip, Way, Length), Tip) :- open_pencil((Tip, Way, Length)).
takes(Pencil, Cell) :- covered_by(Cell, Pencil).
claimed(Cell, Own) :- sure(shaded(Cell)), covered_by(Cell, One), takes(One, Own), Own != Cell, takes(Pencil, Own) : covered_by(Cell, Pencil).
clashes(Cell, Pencil, Own) :- claimed(Cell, Own), takes(Pencil, Own), not covered_by(Cell, Pencil).
is_in_the_way(Cell, Tip, Way) :- clashes(Cell, (Tip, Way, _), _), clashes(Cell, (Tip, Way, Length), _) : open_pencil((Tip, Way, Length)).

% Cells of another pencil (4): Each pencil that fits over {Cell} needs {Own...}, which no other pencil or line may then take. So {so}.
so_not(value(Tip, Bearing)) :- is_in_the_way(Cell, Tip, Way), bearing(Way, Bearing), clashes(Cell, (Tip, Way, _), Own).
so_not(empty(Own)) :- claimed(Cell, Own), unsure(empty(Own)).
see(grid).

% A new pencil, or the next step of one line, may leave another line no room.
obstacle(Pencil, Cell) :- takes(Pencil, Cell), Pencil = (Tip, _, _), not tip_at(Tip, _).
obstacle(step(Tip, Next), Next) :- roomy_exit(Tip, Next).
hinders(Obstacle, Tip) :- obstacle(Obstacle, Cell), may_run(Tip, _, Cell, _), shortest(Tip, Least), line_end(Tip, _, Steps), Steps < Least,
    Obstacle != step(Tip, Cell).
evades(Obstacle, Tip, End, Next, Left) :- hinders(Obstacle, Tip), line_end(Tip, End, _), may_run(Tip, End, Next, Left), not obstacle(Obstacle, Next).
evades(Obstacle, Tip, Cell, Next, Left-1) :- evades(Obstacle, Tip, Last, Cell, Left), may_pass(Tip, Last, Cell, Next, Left-1), not obstacle(Obstacle, Next).
chokes(Obstacle, Tip) :- hinders(Obstacle, Tip), not evades(Obstacle, Tip, _, _, 0).

% In a line's way (4): The line from {Tip} needs at least {Least} [cell|cells]. Another line at {Cell} would leave it no room, so {so}.
so_not(Link) :- chokes(step(Other, Cell), Tip), shortest(Tip, Least), line_exit(Other, Cell, Link).
see(grid).

% No room for both (4): The line from {Tip} needs at least {Least} [cell|cells]. A pencil with its tip at {Cell...or} could leave it no room: {so}.
so_not(value(Cell, Bearing)) :- chokes((Cell, Way, _), Tip), shortest(Tip, Least), bearing(Way, Bearing),
    chokes((Cell, Way, Length), Tip) : open_pencil((Cell, Way, Length)).
see(grid).
