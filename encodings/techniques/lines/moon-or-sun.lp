#include "../lib/region_doors.lp".

sign_in(Region, Kind, Cell) :- marked(Cell, Kind), region(Cell, Region).
other_kind(moon, sun; sun, moon).
kind_words(moon, "moon", "moons"; sun, "sun", "suns").
border_step(Cell, Region, Next, Link) :- loop_way(Cell, Other, Link), region(Cell, Region), region(Other, Next), Region != Next.

#program technique.

% What a region shows of its own kind: the words for it, and the cell whose lines tell.
shows_kind(Region, Kind, words("there is no", One), none) :- sign_in(Region, Kind, _), other_kind(Kind, Other), not sign_in(Region, Other, _), kind_words(Other, One, _).
shows_kind(Region, Kind, words("it visits the", One, "at", Cell), Cell) :- sign_in(Region, Kind, Cell), on_line(Cell), kind_words(Kind, One, _).
shows_kind(Region, Kind, words("it cannot visit the", One, "at", Cell), Cell) :- sign_in(Region, Other, Cell), other_kind(Other, Kind), kind_words(Other, One, _),
    #count { Link : loop_way(Cell, _, Link), may(Link) } < 2.
own_kind(Region, Kind, Why, Cell) :- shows_kind(Region, Kind, _, _), (Cell, Why) = #min { (Each, Words) : shows_kind(Region, Kind, Words, Each) }.
kind_sees(Region, Link) :- own_kind(Region, _, _, Cell), loop_way(Cell, _, Link), not unsure(Link).
takes(Region, Kind, words("In", region(Region), "the loop takes the", Many, "since", Why)) :- own_kind(Region, Kind, Why, _), kind_words(Kind, _, Many).
must_visit(Cell, none) :- own_kind(Region, Kind, _, none), sign_in(Region, Kind, Cell).

% Other kind (1): {~Region} {Takes}. So it misses {Cell...}, and {so}.
so_not(Link) :- takes(Region, Kind, Takes), other_kind(Kind, Other), sign_in(Region, Other, Cell), free_way(Cell, _, Link).
see(Link) :- kind_sees(Region, Link).

% Same kind (1): {~Region} {Takes}. {Cell} has only two ways left, so {so}.
so(Link) :- takes(Region, Kind, Takes), sign_in(Region, Kind, Cell), two_way_point(Cell), free_way(Cell, _, Link).
see(Link) :- kind_sees(Region, Link).
see(Link) :- loop_way(Cell, _, Link).

% Alike across a border (2): {~Region}{~Next} {Takes}. {Also}. The kinds take turns, so {so}.
so_not(Link) :- takes(Region, Kind, Takes), takes(Next, Kind, Also), Region < Next, border_step(_, Region, Next, Link).
see(Link) :- kind_sees((Region; Next), Link).

% Taking turns (2): {~Region} {Takes}. By {Door} it gets to {Place}, where it must miss the {Many}. So {so}.
so_not(Link) :- takes(Region, Kind, Takes), border_step(_, Region, Next, Door), sure(Door), Place = region(Next), kind_words(Kind, _, Many),
    sign_in(Next, Kind, Cell), free_way(Cell, _, Link).
see(Link) :- kind_sees(Region, Link).

only_into(End, Region, Next) :- loose_end(End), border_step(End, Region, Next, Link), unsure(Link), region(Other, Next) : free_way(End, Other, _).

% Next region (3): {~Region} {Takes}. From {End} it can only go on into {Place}, where it must miss the {Many}. So {so}.
so_not(Link) :- takes(Region, Kind, Takes), only_into(End, Region, Next), Place = region(Next), kind_words(Kind, _, Many), sign_in(Next, Kind, Cell), free_way(Cell, _, Link).
see(Link) :- kind_sees(Region, Link).
see(Link) :- loop_way(End, _, Link).

% Same kind next door (2): {~Region} {Takes}. A line at {Link} would lead from there to a {One} in the next region, but the kinds take turns. So {so}.
so_not(Link) :- takes(Region, Kind, Takes), border_step(_, Region, Next, Link), sign_in(Next, Kind, Cell), free_way(Cell, _, Link), kind_words(Kind, One, _).
see(Way) :- kind_sees(Region, Way).

% Between moon and sun (2): The only way through {Cell} leads from a moon to a sun of its own region. The loop never visits both, so {so}.
so_not(Link) :- two_way_point(Cell), region(Cell, Region), free_way(Cell, Moon, _), sign_in(Region, moon, Moon), free_way(Cell, Sun, _), sign_in(Region, sun, Sun),
    free_way(Cell, _, Link).
see(Link) :- loop_way(Cell, _, Link).

% Border inside (1): A line at {Link} would leave {Place} and enter it a second time, so {so}.
so_not(Link) :- inner_border(Region, Cell, Other), Link = link(Cell, Other), Place = region(Region), region(_, Next), Next != Region.

% Moon beside sun (1): A line at {Link} would visit a moon and a sun of one region, so {so}.
so_not(Link) :- sign_in(Region, moon, Cell), free_way(Cell, Other, Link), sign_in(Region, sun, Other).

% Twins across a border (1): A line at {Link} would lead from one region of {Many} to another, so {so}.
so_not(Link) :- sign_in(Region, Kind, Cell), free_way(Cell, Other, Link), sign_in(Next, Kind, Other), Next != Region, kind_words(Kind, _, Many).

% The stretch of the loop within a region, from a loose end.
stretch(End, End) :- loose_end(End).
stretch(End, Other) :- stretch(End, Cell), line_to(Cell, Other, Link), not border_step(Cell, _, _, Link).
has_entered(End, Region) :- stretch(End, Cell), border_step(Cell, Region, _, Link), sure(Link).
left_behind(End, Region, Cell) :- has_entered(End, Region), region(Cell, Region), on_line(Cell), not stretch(End, Cell).
left_behind(End, Region, Cell) :- has_entered(End, Region), own_kind(Region, Kind, _, _), sign_in(Region, Kind, Cell), not stretch(End, Cell).

% Leaving too early (3): The loop passes through a region only once. If it left at {End}, it could not come back for {Rest}. So {so}.
so_not(Link) :- has_entered(End, Region), Rest = #min { Cell : left_behind(End, Region, Cell) }, Rest != #sup, border_step(End, _, _, Link).
see(Link) :- stretch(End, Cell), line_to(Cell, _, Link).
see(Link) :- line_to(Rest, _, Link).
see(Link) :- region(End, Region), kind_sees(Region, Link).
