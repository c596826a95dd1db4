% A shot is a stroke that a ball could still play: (From, Direction, Length). The direction (0,0) stands for none.

golf_way(Cell, (Down, Right), Next, link(Cell, Next); Next, (-Down, -Right), Cell, link(Cell, Next)) :-
    possible(link(Cell, Next)), axis((Down, Right)), next(Cell, (Down, Right), Next).
heading((0,0)).
heading(Direction) :- straight(Direction).

#program technique.

ball_line(Ball, Ball) :- ball(Ball).
ball_line(Ball, Next) :- ball_line(Ball, Cell), golf_way(Cell, _, Next, Link), sure(Link).
closed_to(Ball, Cell) :- ball(Ball), ball_line(Other, Cell), Other != Ball.
closed_to(Ball, Ball) :- ball(Ball).

% A ball cannot come in and go out so, if the cell has another line.
strays(Cell, (Down, Right), Out) :- golf_way(Cell, Way, _, Link), sure(Link), heading((Down, Right)), heading(Out), Way != Out, Way != (-Down, -Right).
may_go(Cell, (Down, Right), Out, Next) :- golf_way(Cell, Out, Next, Link), may(Link), not cup(Cell), heading((Down, Right)), Out != (-Down, -Right),
    not strays(Cell, (Down, Right), Out).

lies(Ball, Ball, (0,0), Length) :- ball(Ball), printed(cell(Ball), Length).
lies(Ball, Ball, (0,0), Length) :- ball(Ball), not printed(cell(Ball), _), stroke_length(Length).
flies(Ball, (From, Way, Length), 1, Next) :- lies(Ball, From, Came, Length), may_go(From, Came, Way, Next), not closed_to(Ball, Next).
flies(Ball, (From, Way, Length), Step+1, Next) :- flies(Ball, (From, Way, Length), Step, Cell), Step < Length, may_go(Cell, Way, Way, Next), not closed_to(Ball, Next).
lands(Ball, (From, Way, Length), End) :- flies(Ball, (From, Way, Length), Length, End), not water(End).
lies(Ball, End, Way, Length-1) :- lands(Ball, (_, Way, Length), End), Length > 1.
heads_for(Ball, Shot, Cup) :- lands(Ball, Shot, Cup), cup(Cup).
heads_for(Ball, (From, Way, Length), Cup) :- lands(Ball, (From, Way, Length), End), heads_for(Ball, (End, Onward, Length-1), Cup), may_go(End, Way, Onward, _).

% The holes that are left to a ball: any, the one that no other ball can reach, or those that no other ball needs.
reaches(Ball, Cup) :- heads_for(Ball, _, Cup).
needs(Ball, Cup) :- reaches(Ball, Cup), #count { Each : reaches(Ball, Each) } = 1.
aims(any, Ball, Cup) :- reaches(Ball, Cup).
aims(only(Cup), Ball, Cup) :- reaches(Ball, Cup), #count { Each : reaches(Each, Cup) } = 1.
needed_by_other(Ball, Cup) :- reaches(Ball, Cup), needs(Other, Cup), Other != Ball.
aims(free, Ball, Cup) :- needed_by_other(Ball, _), reaches(Ball, Cup), not needed_by_other(Ball, Cup).
shot_left(Aim, Ball, Shot) :- aims(Aim, Ball, Cup), heads_for(Ball, Shot, Cup).
may_end_with(Aim, Ball, Length) :- aims(Aim, Ball, Cup), lands(Ball, (_, _, Length), Cup).
starts_with(Aim, Ball, Length) :- shot_left(Aim, Ball, (Ball, _, Length)).
sure_shot(Aim, Ball, Length, From, End, Link) :- shot_left(Aim, Ball, (From, Way, Length)), #count { Start, Each : shot_left(Aim, Ball, (Start, Each, Length)) } = 1,
    lands(Ball, (From, Way, Length), End), flies(Ball, (From, Way, Length), _, Cell), golf_way(_, Way, Cell, Link), unsure(Link),
    Last <= Length : may_end_with(Aim, Ball, Last); First >= Length : starts_with(Aim, Ball, First).

% A ball's strokes are told in the order in which they are played.
only_shot(Aim, Ball, Length, From, End, Link) :- sure_shot(Aim, Ball, Length, From, End, Link), Length >= Other : sure_shot(Aim, Ball, Other, _, _, _).

% A stroke that leads to no hole is slow to rule out if two more can follow it.
misleads(Ball, Length) :- lands(Ball, (From, Way, Length), End), not shot_left(any, Ball, (From, Way, Length)),
    lands(Ball, (End, _, Length-1), Next), lands(Ball, (Next, _, Length-2), _).

% Only stroke (2): The ball from {Ball} needs a stroke of {Length} from {From} to {End}. Any other is blocked, ends in water or leads to no hole. So {so}.
so(Link) :- only_shot(any, Ball, Length, From, End, Link), not misleads(Ball, Length).
see(grid).

% Only route (4): Follow each stroke of {Length} of the ball from {Ball} to its end. Only that from {From} to {End} leads on to a hole, so {so}.
so(Link) :- only_shot(any, Ball, Length, From, End, Link), misleads(Ball, Length).
see(grid).

% Only ball (4): No ball but that from {Ball} can reach the hole at {Cup}. For that it needs a stroke of {Length} from {From} to {End}, so {so}.
so(Link) :- only_shot(only(Cup), Ball, Length, From, End, Link).
see(grid).

% Hole is taken (4): The ball from {Ball} must leave {Cup...} to a ball that can reach no other hole. So it needs a stroke of {Length} from {From} to {End}, and {so}.
so(Link) :- only_shot(free, Ball, Length, From, End, Link), needed_by_other(Ball, Cup).
see(grid).
