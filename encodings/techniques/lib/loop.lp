% In:  must_visit(Point, Reason), for each point that is sure to be on the loop, with what a step should see of it.
%      guess/1, guessed_line/2, guessed_cross/2, guess_sees/2 and guess_says(Guess, Sentence), for what clues add to the last technique.
% Out: loop_way(Point, Other, Link), each step both ways; line_to/3 and free_way/3, those that are drawn and still open;
%      loose_end(Point); loop_piece(End, Point); far_end(End, Other); other_line(End, Link), one that is no part of that piece.

loop_way(Point, Other, link(Point, Other); Other, Point, link(Point, Other)) :- possible(link(Point, Other)).

#program technique.

line_to(Point, Other, link(Point, Other); Other, Point, link(Point, Other)) :- sure(link(Point, Other)).
free_way(Point, Other, link(Point, Other); Other, Point, link(Point, Other)) :- unsure(link(Point, Other)).
on_line(Point) :- line_to(Point, _, _).
passed_point(Point) :- line_to(Point, One, _), line_to(Point, Two, _), One < Two.
loose_end(Point) :- on_line(Point), not passed_point(Point).
free_ways(Point, Ways) :- free_way(Point, _, _), Ways = #count { Other : free_way(Point, Other, _) }.
two_way_point(Point) :- free_ways(Point, 2), not on_line(Point).
point_name(Point, corner(Point)) :- free_way(Point, _, _), links_at_corners.
point_name(Point, Point) :- free_way(Point, _, _), not links_at_corners.

% No branch (0): The loop never branches.
so_not(Link) :- line_to(Point, One, First), line_to(Point, Two, Second), One < Two, sure(First), sure(Second), free_way(Point, _, Link).

% A line that leaves a point by its last way goes on for as long as it has no choice.
only_course(Start, Other, Link) :- free_ways(Start, 1), not passed_point(Start), free_way(Start, Other, Link).
only_course(Start, Next, Link) :- only_course(Start, Point, _), two_way_point(Point), free_way(Point, Next, Link), Next != Start.
on_only_course(Start, Start) :- only_course(Start, _, _).
on_only_course(Start, Point) :- only_course(Start, Point, _), two_way_point(Point).

% Only way on (1): From {End}, the line has only one way to go on, so {so}.
so(Link) :- loose_end(Start), point_name(Start, End), only_course(Start, _, Link).
see(Link) :- point_name(Start, End), on_only_course(Start, Point), loop_way(Point, _, Link).

% Dead end (1): A line that came to {End} could not go on from there, so {so}.
so_not(Link) :- not on_line(Start), point_name(Start, End), only_course(Start, _, Link).
see(Link) :- point_name(Start, End), on_only_course(Start, Point), loop_way(Point, _, Link).

% Only two ways (1): The loop must visit {Place}, which has only two ways left, so {so}.
so(Link) :- must_visit(Point, _), two_way_point(Point), point_name(Point, Place), free_way(Point, _, Link).
see(Link) :- point_name(Point, Place), loop_way(Point, _, Link).
see(Reason) :- point_name(Point, Place), Reason = #min { Each : must_visit(Point, Each) }.

loop_piece(End, End) :- loose_end(End).
loop_piece(End, Other) :- loop_piece(End, Point), line_to(Point, Other, _).
far_end(End, Other) :- loop_piece(End, Other), loose_end(Other), Other != End.
piece_line(End, Link) :- loop_piece(End, Point), line_to(Point, _, Link).
other_line(End, Link) :- loose_end(End), Link = #min { link(Point, Other) : sure(link(Point, Other)), not loop_piece(End, Point) }, Link != #sup.
closing_way(End, Link) :- far_end(End, Other), End < Other, free_way(End, Other, Link).

% Closing too early (2): A line at {Link} would close a loop that leaves out the line at {Rest}. There is only one loop, so {so}.
so_not(Link) :- closing_way(End, Link), other_line(End, Rest), sure(Rest).
see(Line) :- closing_way(End, Link), piece_line(End, Line).

missed_point(End, Point) :- closing_way(End, _), not other_line(End, _),
    Point = #min { Each : must_visit(Each, _), not loop_piece(End, Each) }, Point != #sup.

% Closing too early (2): A line at {Link} would close the loop before it has visited {Place}, so {so}.
so_not(Link) :- closing_way(End, Link), missed_point(End, Point), point_name(Point, Place).
see(Line) :- closing_way(End, Link), piece_line(End, Line).
see(Reason) :- point_name(Point, Place), Reason = #min { Each : must_visit(Point, Each) }.

% Where a line would go from a loose end, through points that leave it no choice.
lane(End, First, Other, First) :- loose_end(End), free_way(End, Other, First), two_way_point(Other).
lane(End, First, Next, Link) :- lane(End, First, Point, _), two_way_point(Point), free_way(Point, Next, Link), Next != End.
closing_lane(End, First) :- lane(End, First, Other, _), far_end(End, Other), End < Other.

% Lane back (3): A line at {First} could only go on to the other end of its own line.
% That would close a loop that leaves out the line at {Rest}, so {so}.
so_not(Link) :- closing_lane(End, First), other_line(End, Rest), sure(Rest), lane(End, First, _, Link).
see(Line) :- closing_lane(End, First), piece_line(End, Line).
see(Link) :- closing_lane(End, First), lane(End, First, Point, _), two_way_point(Point), loop_way(Point, _, Link).

% A way that lies on a ring of four open ways cannot be the only one into a pocket.
two_ways_from(Point, Far, Middle) :- free_way(Point, Middle, _), free_way(Middle, Far, _), Far != Point.
on_open_ring(Point, Middle) :- two_ways_from(Point, Far, Middle), two_ways_from(Point, Far, Other), Other != Middle.
pocket_point((Point, Other), Point) :- free_way(Point, Other, _), not on_open_ring(Point, Other), not two_way_point(Point).
pocket_point((Mouth, Beyond), Next) :- pocket_point((Mouth, Beyond), Point), free_way(Point, Next, _), (Point, Next) != (Mouth, Beyond).
pocket_size((Mouth, Beyond), Points) :- pocket_point((Mouth, Beyond), Mouth), not pocket_point((Mouth, Beyond), Beyond),
    Points = #count { Point : pocket_point((Mouth, Beyond), Point) }.
least_pocket((Mouth, Beyond), Door, Ends) :- (_, (Mouth, Beyond)) = #min { (Points, Pocket) : pocket_size(Pocket, Points) },
    free_way(Mouth, Beyond, Door), Ends = #count { Point : pocket_point((Mouth, Beyond), Point), loose_end(Point) }.
pocket_verdict(0, "No line ends in it, and one that went in could not come out again") :- least_pocket(_, _, 0).
pocket_verdict(1, "One line ends in it, and must get out") :- least_pocket(_, _, 1).
pocket_verdict(Ends, words(Ends, "lines end in it, and ends join in pairs, which leaves none to go out")) :-
    least_pocket(_, _, Ends), Ends > 1, Ends \ 2 = 0.
pocket_verdict(Ends, words(Ends, "lines end in it, and ends join in pairs, so one must get out")) :-
    least_pocket(_, _, Ends), Ends > 1, Ends \ 2 = 1.

% Only door (4): The marked part of the grid has just one way in or out, at {Door}. {Verdict}. So {so}.
so(Door) :- least_pocket(_, Door, Ends), pocket_verdict(Ends, Verdict), Ends \ 2 = 1.
so_not(Door) :- least_pocket(_, Door, Ends), pocket_verdict(Ends, Verdict), Ends \ 2 = 0.
see(Place; Link) :- least_pocket(Pocket, Door, _), pocket_point(Pocket, Point), point_name(Point, Place), loop_way(Point, _, Link).

% A guess is yes(Link) or no(Link). Its lines and crosses fill the points and numbers beside it, and the ends that this leaves one way go on.
guess(yes(Link)) :- loose_end(End), free_way(End, _, Link).
guessed_line(yes(Link), Link) :- guess(yes(Link)).
guessed_cross(no(Link), Link) :- guess(no(Link)).
guessed_at(Guess, Point, link(Point, Other); Guess, Other, link(Point, Other)) :- guessed_line(Guess, link(Point, Other)).
guessed_degree(Guess, Point, Lines) :- guessed_at(Guess, Point, _), Lines = #count { Link : guessed_at(Guess, Point, Link); Link : line_to(Point, _, Link) }.
guessed_cross(Guess, Link) :- guessed_degree(Guess, Point, 2), free_way(Point, _, Link), not guessed_line(Guess, Link).
guessed_end(Guess, Point) :- guessed_degree(Guess, Point, 1).
guessed_end(Guess, Point) :- guessed_cross(Guess, link(One, Two)), Point = (One; Two), loose_end(Point), not guessed_at(Guess, Point, _).
guess_reaches(Guess, Point, Point) :- guessed_end(Guess, Point).
guess_forces(Guess, Point, Next, Link) :- guess_reaches(Guess, Before, Point), free_way(Point, Next, Link), Next != Before,
    not guessed_cross(Guess, Link), not guessed_line(Guess, Link),
    #count { Way : free_way(Point, Other, Way), Other != Before, not guessed_cross(Guess, Way), not guessed_line(Guess, Way) } = 1.
guess_reaches(Guess, Point, Next) :- guess_forces(Guess, Point, Next, _), not on_line(Next), not guessed_at(Guess, Next, _).
guess_step(Guess, Point, Other, Link; Guess, Other, Point, Link) :- guess_forces(Guess, Point, Other, Link).
guess_step(Guess, Point, Other, Link) :- guessed_at(Guess, Point, Link), free_way(Point, Other, Link).
guess_ring(Guess, link(Point, Other), Point) :- guess_step(Guess, _, _, link(Point, Other)).
guess_ring(Guess, Start, Other) :- guess_ring(Guess, Start, Point), guess_step(Guess, Point, Other, Link), Link != Start.
guess_ring(Guess, Start, Other) :- guess_ring(Guess, Start, Point), far_end(Point, Other).
guess_closes(Guess, link(Point, Other)) :- guess_ring(Guess, link(Point, Other), Other).
on_guessed_ring(Guess, Point) :- guess_closes(Guess, _), Start = #min { Link : guess_closes(Guess, Link) }, guess_ring(Guess, Start, Point).
guess_leaves_out(Guess, Rest) :- guess_closes(Guess, _), Rest = #min { Link : loose_end(End), not on_guessed_ring(Guess, End), line_to(End, _, Link) }, Rest != #sup.
guess_lead(Guess, Lead) :- guess_says(Guess, _), Lead = #min { Each : guess_says(Guess, Each) }.
guess_lead(Guess, " ") :- guess_closes(Guess, _), not guess_says(Guess, _).
guess_words(yes(Link), "a line", Link, Lead) :- guess_lead(yes(Link), Lead).
guess_words(no(Link), "no line", Link, Lead) :- guess_lead(no(Link), Lead).
guess_sees(Guess, Link) :- guess_closes(Guess, _), guess_step(Guess, Point, _, _), loop_way(Point, _, Link).
guess_sees(Guess, Link) :- on_guessed_ring(Guess, End), piece_line(End, Link).

% Forced to close (5): {~Guess} Suppose there is {Supposed} at {Link}. {Lead} With no other way to go, the loop would then run along {Forced...}.
% It would close and leave out the line at {Rest}, so {so}.{~Mark...}
so_not(Link) :- Guess = yes(Link), guess_leaves_out(Guess, Rest), sure(Rest), guess_words(Guess, Supposed, Link, Lead).
so(Link) :- Guess = no(Link), guess_leaves_out(Guess, Rest), sure(Rest), guess_words(Guess, Supposed, Link, Lead).
see(Forced) :- guess_step(Guess, Point, _, Forced), on_guessed_ring(Guess, Point), Guess != yes(Forced).
see(Mark) :- guessed_line(Guess, Mark).
see(Thing) :- guess_sees(Guess, Thing).
