#include "../lib/ways.lp".

ways_pick_unshaded.
called(island(Island), words("the island of", cell(Island))) :- island(Island), given(cell(Island), _).
called(island(Island), words("the island of the ? at", Island)) :- island(Island), not given(cell(Island), _).
covers(island(Island), Island) :- island(Island).

#program technique.

land(Cell) :- cell(Cell), not may(shaded(Cell)).
isle(Island, Island) :- island(Island).
isle(Island, Other) :- isle(Island, Cell), adjacent(Cell, Other), land(Other).
shore(Island, Other) :- isle(Island, Cell), adjacent(Cell, Other), unsure(shaded(Other)).
growing(Island) :- shore(Island, _).
lacks(Island, Size - Cells) :- growing(Island), printed(cell(Island), Size), Cells = #count { Cell : isle(Island, Cell) }.

% Finished island (1): {Name} is complete, so the cells beside it are shaded: {Shore...}.
so(shaded(Shore)) :- lacks(Island, 0), shore(Island, Shore), Name = island(Island).
see(Cell) :- Name = island(Island), isle(Island, Cell).

% Between two islands (1): {Cell...} [lies|lie] between {Name} and {Rival}. Islands never share a side, so {so}.{~Own...}
so(shaded(Cell)) :- shore(Island, Cell), shore(Other, Cell), Island < Other, Name = island(Island), Rival = island(Other).
see(shaded(Own)) :- island(Island) = (Name; Rival), isle(Island, Own).

% What an island's room to grow rests on.
isle_rests(Island, Cell) :- growing(Island), isle(Island, Cell).
isle_rests(Island, shaded(Wall)) :- growing(Island), isle(Island, Cell), adjacent(Cell, Wall), sure(shaded(Wall)).

% The way is followed for as long as it does not fork, and the island is not complete.
lane(Island, Island, Cell, Lack) :- lacks(Island, Lack), Lack > 0, shore(Island, Cell), #count { Other : shore(Island, Other) } = 1.
lane(Island, Cell, Next, Lack - 1) :- lane(Island, Last, Cell, Lack), Lack > 1, adjacent(Cell, Next), Next != Last, unsure(shaded(Next)),
    #count { Other : adjacent(Cell, Other), not sure(shaded(Other)), Other != Last, not isle(Island, Other) } = 1.

% Only way to grow (2): {Name} still lacks {Lack} [cell|cells], and has only one way to grow. So {so}.
so_not(shaded(Cell)) :- lacks(Island, Lack), lane(Island, _, Cell, _), Name = island(Island).
see(Thing) :- Name = island(Island), isle_rests(Island, Thing).
see(shaded(Wall)) :- Name = island(Island), lane(Island, Cell, _, _), adjacent(Cell, Wall).

stray(Cell) :- land(Cell), not isle(_, Cell).
stray_with(Cell, Cell) :- stray(Cell).
stray_with(First, Other) :- stray_with(First, Cell), adjacent(Cell, Other), stray(Other).
stray_patch(First, Cell) :- stray_with(First, Cell), First <= Other : stray_with(First, Other).
stray_exit(First, Other) :- stray_patch(First, Cell), adjacent(Cell, Other), unsure(shaded(Other)).

% Land without a clue (2): {First} is not shaded, so it must join a clue, and it has only one way out. So {so}.
so_not(shaded(Cell)) :- stray_exit(First, Cell), #count { Other : stray_exit(First, Other) } = 1.
see(Cell) :- stray_patch(First, Cell).
see(shaded(Wall)) :- stray_patch(First, Cell), adjacent(Cell, Wall).

% Island too large (3): {Name} lacks only {Lack} [cell|cells]. Through {Cell} it would gain {Joined...} as well, which is too many. So {so}.
gains(Island, Cell, Joined) :- shore(Island, Cell), stray_exit(First, Cell), stray_patch(First, Joined).
so(shaded(Cell)) :- lacks(Island, Lack), Lack > 0, gains(Island, Cell, _), #count { Other : gains(Island, Cell, Other) } >= Lack, Name = island(Island).
see(Joined) :- Name = island(Island), gains(Island, Cell, Joined).
see(Own) :- Name = island(Island), isle(Island, Own).

% Last cell of an island (3): {Name} lacks one cell, which is {Last...or}. Either way the finished island lies beside {Cell}, so {so}.
so(shaded(Cell)) :- lacks(Island, 1), shore(Island, Shore), adjacent(Shore, Cell), not shore(Island, Cell), Name = island(Island),
    adjacent(Other, Cell) : shore(Island, Other).
see(Last) :- Name = island(Island), shore(Island, Last).
see(Thing) :- Name = island(Island), isle_rests(Island, Thing).

% An island grows through free cells that lie beside no other. After each it may take so many more.
free_land(Cell) :- stray(Cell).
free_land(Cell) :- unsure(shaded(Cell)), not shore(_, Cell).
own_shore(Island, Cell) :- shore(Island, Cell), #count { Other : shore(Other, Cell) } = 1.
spare(Island, Cell, Lack - 1) :- lacks(Island, Lack), Lack > 0, own_shore(Island, Cell).
spare(Island, Other, Spare - 1) :- spare(Island, Cell, Spare), Spare > 0, adjacent(Cell, Other), free_land(Other).
roams(Island, Cell) :- own_shore(Island, Cell), not lacks(Island, _).
roams(Island, Other) :- roams(Island, Cell), adjacent(Cell, Other), free_land(Other).
in_reach(Island, Cell) :- spare(Island, Cell, _).
in_reach(Island, Cell) :- roams(Island, Cell).

% Which islands reach a cell rests on those round the open water that it lies in, and on that water's walls.
afloat(Cell) :- cell(Cell), not sure(shaded(Cell)), not isle(_, Cell).
water_from(Cell, Cell) :- afloat(Cell), not afloat(Other) : adjacent(Cell, Other), Other < Cell.
water_from(First, Other) :- water_from(First, Cell), adjacent(Cell, Other), Other > First, afloat(Other).
water_overtaken(Cell) :- water_from(First, Cell), First != Cell.
water(First, Cell) :- water_from(First, Cell), not water_overtaken(First).
water_isle(First, Island) :- water(First, Cell), shore(Island, Cell).
water_rests(First, shaded(Wall)) :- water(First, Cell), adjacent(Cell, Wall), sure(shaded(Wall)).
water_rests(First, shaded(Cell); First, cell(Island)) :- water_isle(First, Island), isle(Island, Cell).

% Out of reach (3): No island can reach {Cell...}: each is too small, or is kept away by shaded cells or other islands. So {so}.{~Water}
so(shaded(Cell)) :- unsure(shaded(Cell)), not in_reach(_, Cell), water(First, Cell), Water = water(First).
see(Thing) :- Water = water(First), water_rests(First, Thing).

% An island's reach rests on the walls and the islands that bound it.
reach_edge(Island, Other) :- spare(Island, Cell, Spare), Spare > 0, adjacent(Cell, Other).
reach_edge(Island, Cell) :- shore(Island, Cell).
reach_rests(Island, Thing) :- isle_rests(Island, Thing).
reach_rests(Island, shaded(Wall)) :- reach_edge(Island, Wall), sure(shaded(Wall)).
reach_rests(Island, shaded(Own)) :- reach_edge(Island, Cell), shore(Other, Cell), isle(Other, Own).

% Just enough room to grow (3): {Name} still lacks {Lack} [cell|cells], and can reach only so many. So {so}.
so_not(shaded(Cell)) :- lacks(Island, Lack), #count { Other : in_reach(Island, Other) } = Lack, in_reach(Island, Cell), Name = island(Island).
see(Thing) :- Name = island(Island), reach_rests(Island, Thing).

strait(Island, Gate) :- lacks(Island, Lack), Lack > 1, in_reach(Island, Gate), unsure(shaded(Gate)), own_shore(Island, Gate).
strait(Island, Gate) :- lacks(Island, Lack), Lack > 1, in_reach(Island, Gate), unsure(shaded(Gate)),
    #count { Cell : in_reach(Island, Cell) } <= 2*Lack + 2.
short_of(Island, Gate, Cell) :- strait(Island, Gate), own_shore(Island, Cell), Cell != Gate.
short_of(Island, Gate, Other) :- short_of(Island, Gate, Cell), adjacent(Cell, Other), Other != Gate, in_reach(Island, Other).

% Room to grow (3): {Name} still lacks {Lack} [cell|cells], but without {Gate} it can reach only {Room}. So {so}.{~Near...}
so_not(shaded(Gate)) :- strait(Island, Gate), lacks(Island, Lack), Room = #count { Cell : short_of(Island, Gate, Cell) }, Room < Lack,
    Name = island(Island).
see(shaded(Near)) :- Name = island(Island), short_of(Island, Gate, Near).
see(Thing) :- Name = island(Island), reach_rests(Island, Thing).

% Some island must come to each patch of land without a clue, and into each square that could become all shaded.
calls(First, Cell) :- stray_patch(First, Cell).
calls(Square, Cell) :- square_gap(sea, Square, Cell).
comes(Aim, Island) :- calls(Aim, Cell), in_reach(Island, Cell).
only_comer(Aim, Island) :- comes(Aim, Island), #count { Other : comes(Aim, Other) } = 1.
claimed(Island, Cell) :- only_comer(First, Island), stray_patch(First, Cell).
claim_rests(Island, Thing) :- only_comer(_, Island), water_isle(First, Island), water_rests(First, Thing).
claim_rests(Island, shaded(Cell)) :- only_comer(_, Island), water_isle(First, Island), water(First, Cell), stray(Cell).
aim_rests(Aim, shaded(Cell)) :- only_comer(Aim, _), in_square(Aim, Cell).
aim_rests(Aim, Thing) :- only_comer(Aim, _), square_gap(sea, Aim, Cell), water(First, Cell), water_rests(First, Thing).
aim_rests(Aim, Cell) :- only_comer(Aim, Island), claimed(Island, Cell).
aim_rests(Aim, Thing) :- only_comer(Aim, Island), claim_rests(Island, Thing).

% Claimed land (4): Only {Name} can reach {Aim}, which is not shaded. {Cell...} would join it to {Rival}, so {so}.
so(shaded(Cell)) :- only_comer(Aim, Island), stray_exit(Aim, Cell), shore(Other, Cell), Other != Island, Name = island(Island), Rival = island(Other).
see(Thing) :- aim_rests(Aim, Thing).

% Claimed cells are paid for in advance. They cost their island no more, and keep the others away.
fare(Island, Cell, 0) :- claimed(Island, Cell).
fare(Island, Cell, 1) :- only_comer(_, Island), spare(Island, Cell, _), not claimed(Island, Cell), not kept_from(Island, Cell).
kept_from(Island, Cell) :- claimed(Other, Own), adjacent(Own, Cell), spare(Island, Cell, _), Island != Other.
purse(Island, Lack - Cells) :- only_comer(_, Island), lacks(Island, Lack), Cells = #count { Cell : claimed(Island, Cell) }.
purse_at(Island, Cell, Purse - 1) :- purse(Island, Purse), Purse > 0, own_shore(Island, Cell), fare(Island, Cell, 1).
purse_at(Island, Other, Purse - Fare) :- purse_at(Island, Cell, Purse), adjacent(Cell, Other), fare(Island, Other, Fare), Fare <= Purse.
most_spare(Island, Cell, Most) :- purse_at(Island, Cell, Most), Most = #max { Purse : purse_at(Island, Cell, Purse) }.

% A route passes a cell at each distance from the island, so one that is alone at its distance lies on all routes.
route(Aim, Island, Cell, 0) :- only_comer(Aim, Island), calls(Aim, Cell), most_spare(Island, Cell, _).
route(Aim, Island, Other, Steps + Fare) :- route(Aim, Island, Cell, Steps), fare(Island, Cell, Fare), adjacent(Cell, Other),
    most_spare(Island, Other, Most), Most >= Steps + Fare.
route_at(Aim, Most, Cell) :- route(Aim, Island, Cell, _), fare(Island, Cell, 1), most_spare(Island, Cell, Most).
on_every_route(Aim, Island, Cell) :- only_comer(Aim, Island), route_at(Aim, Most, Cell), #count { Other : route_at(Aim, Most, Other) } = 1,
    Own <= Most : calls(Aim, End), most_spare(Island, End, Own).

% Only one island can come (3): {Aim} is not shaded, and only {Name} can reach it. Every route that is short enough takes {Cell...}, so {so}.
so_not(shaded(Cell)) :- on_every_route(Aim, Island, Cell), stray(Aim), Name = island(Island).
see(Thing) :- aim_rests(Aim, Thing).

% Only one island can break a square (4): {Aim} may not be all shaded, and only {Name} can reach into it. Every route that is short enough takes {Cell...}, so {so}.
so_not(shaded(Cell)) :- on_every_route(Aim, Island, Cell), Aim = square(_), Name = island(Island).
see(Thing) :- aim_rests(Aim, Thing).

% What an island can reach on the side, if it has to come to an aim. It may branch off its route anywhere.
to_spare(Aim, Cell, Most - Steps) :- route(Aim, Island, Cell, Steps), most_spare(Island, Cell, Most).
to_spare(Aim, Shore, Spare - 1) :- route(Aim, Island, Cell, 0), most_spare(Island, Cell, Spare), Spare > 0, own_shore(Island, Shore).
to_spare(Aim, Other, Spare - Fare) :- to_spare(Aim, Cell, Spare), adjacent(Cell, Other), only_comer(Aim, Island), fare(Island, Other, Fare), Fare <= Spare.
given_up(Aim, Island, Cell) :- only_comer(Aim, Island), spare(Island, Cell, _), not to_spare(Aim, Cell, _), #count { Other : in_reach(Other, Cell) } = 1.

% Busy island (4): {Aim} is not shaded, and only {Name} can reach it. That island then has no cells to spare for {Cell...or}, and no other can get there. So {so}.
so(shaded(Cell)) :- given_up(Aim, Island, Cell), stray(Aim), Name = island(Island).
see(Thing) :- aim_rests(Aim, Thing).

% Island busy with a square (5): {Aim} may not be all shaded, and only {Name} can reach into it. That island cannot also stretch to {Cell...or}, nor can any other. So {so}.
so(shaded(Cell)) :- given_up(Aim, Island, Cell), Aim = square(_), Name = island(Island).
see(Thing) :- aim_rests(Aim, Thing).

% The shapes of an island with little choice are built as bits, one for each cell in its reach.
isle_range(Island, Cell) :- spare(Island, Cell, _), not claimed(Island, _).
isle_range(Island, Cell) :- claimed(Island, _), most_spare(Island, Cell, _), to_spare(Aim, Cell, _) : only_comer(Aim, Island), stray(Aim).
isle_tight(Island) :- lacks(Island, Lack), Lack > 0, Room = #count { Cell : isle_range(Island, Cell) }, Room <= 12, (Room - Lack) * Lack <= 24.
isle_bit(Island, Cell, 2**Place) :- isle_tight(Island), isle_range(Island, Cell), Place = #count { Other : isle_range(Island, Other), Other < Cell }.
isle_joins(Island, Bit, Beside) :- isle_bit(Island, Cell, Bit), Beside = #sum { Own : adjacent(Cell, Other), isle_bit(Island, Other, Own) }.
isle_grown(Island, 0, Lack) :- isle_tight(Island), lacks(Island, Lack).
isle_grown(Island, Bits + Bit, Lack - 1) :- isle_grown(Island, Bits, Lack), Lack > 0, own_shore(Island, Cell), isle_bit(Island, Cell, Bit), Bits & Bit = 0.
isle_grown(Island, Bits + Bit, Lack - 1) :- isle_grown(Island, Bits, Lack), Lack > 0, isle_joins(Island, Bit, Beside), Bits & Bit = 0, Bits & Beside != 0.
isle_shape(Island, Bits) :- isle_grown(Island, Bits, 0), Bits & Bit != 0 : claimed(Island, Cell), isle_bit(Island, Cell, Bit).
has_few_shapes(Island) :- isle_tight(Island), #count { Bits : isle_shape(Island, Bits) } <= 30.
shape_has(Island, Bits, Cell) :- has_few_shapes(Island), isle_shape(Island, Bits), isle_bit(Island, Cell, Bit), Bits & Bit != 0.
shape_edge(Island, Bits, Other) :- shape_has(Island, Bits, Cell), adjacent(Cell, Other), afloat(Other), not shape_has(Island, Bits, Other).
shape_edge(Island, Bits, Cell) :- shape_has(Island, Bits, _), shore(Island, Cell), not shape_has(Island, Bits, Cell).
shape_spills(Island, Bits) :- shape_edge(Island, Bits, Cell), stray(Cell).
way(island(Island), shape(Island, Bits)) :- shape_has(Island, Bits, _), not shape_spills(Island, Bits).
way_on(shape(Island, Bits), Cell) :- way(_, shape(Island, Bits)), shape_edge(Island, Bits, Cell).
way_off(shape(Island, Bits), Cell) :- way(_, shape(Island, Bits)), shape_has(Island, Bits, Cell), unsure(shaded(Cell)).
ways_rest(island(Island), Thing) :- isle_tight(Island), reach_rests(Island, Thing).
ways_rest(island(Island), shaded(Other)) :- isle_bit(Island, Cell, _), adjacent(Cell, Other), stray(Other).
ways_rest(island(Island), shaded(Cell)) :- isle_bit(Island, Cell, _), stray(Cell).
ways_rest(island(Island), Thing) :- isle_tight(Island), claimed(Island, _), claim_rests(Island, Thing).
ways_verb(island(Island), words("must take in", First, "as no other can, and can then be completed")) :- isle_tight(Island), claimed(Island, _),
    First = #min { Cell : claimed(Island, Cell) }.

% All shapes of an island (4): {Name} {Verb} in {Ways} [way, where|ways, and in each] {so}.
so(shaded(Cell)) :- ways_intro(Name, Verb, Ways), all_ways_on(Name, Cell).
so_not(shaded(Cell)) :- ways_intro(Name, Verb, Ways), all_ways_off(Name, Cell).
see(Thing) :- ways_rest(Name, Thing).

% The wall round a shape may fill a square, and a shape may miss what no other island can reach.
shape_pools(Way, words("wall it in so that", Square, "is all shaded"), Square) :- way_fills(Way, Square).
way_fault(Way, Why) :- shape_pools(Way, Why, _).
fault_rests(Way, Why, shaded(Cell)) :- shape_pools(Way, Why, Square), in_square(Square, Cell).
shape_misses(shape(Island, Bits), Aim) :- few_ways(_, shape(Island, Bits)), only_comer(Aim, Island), not shape_has(Island, Bits, Cell) : calls(Aim, Cell).
shape_neglects(Way, words("leave", Aim, "without an island"), Aim) :- shape_misses(Way, Aim).
way_fault(Way, Why) :- shape_neglects(Way, Why, _).
fault_rests(Way, Why, Thing) :- shape_neglects(Way, Why, Aim), aim_rests(Aim, Thing).
