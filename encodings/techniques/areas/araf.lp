% A piece is single while it has one clue, paired with two, and free with none.

#include "../lib/pieces.lp".

#program technique.

piece_clue(First, Source) :- source(Source), piece(Source, First).
paired_piece(First, One, Two) :- piece_clue(First, One), piece_clue(First, Two), One < Two.
single_piece(First, Source) :- piece_clue(First, Source), not paired_piece(First, _, _).
free_piece(First) :- piece(First, First), not piece_clue(First, _).
araf_name(Source, cell(Source)) :- printed(cell(Source), _).
araf_name(Source, words("the clue at", Source)) :- source(Source), not printed(cell(Source), _).
size_bounds(First, Low+1, High-1) :- paired_piece(First, One, Two), (Lower, Higher) = (One, Two; Two, One),
    printed(cell(Lower), Low), printed(cell(Higher), High), Low < High.
piece_words(First, Name) :- single_piece(First, Source), araf_name(Source, Name).
piece_words(First, words("the area of", Name, "and", Other)) :- paired_piece(First, One, Two), araf_name(One, Name), araf_name(Two, Other).
piece_words(First, First) :- free_piece(First).
piece_sees(First, Border) :- piece_join(First, Border).
piece_sees(First, First) :- piece(First, First), not piece_join(First, _), not source(First).
piece_sees(First, Cell) :- piece(Cell, First), piece_join(First, _).
piece_sees(First, cell(Source)) :- piece_clue(First, Source), printed(cell(Source), _).
clued_beside(First, Other) :- piece_gate(First, Other, _), piece_clue(Other, _).

too_close(First, Other) :- single_piece(First, One), clued_beside(First, Other), single_piece(Other, Two),
    printed(cell(One), Number), printed(cell(Two), Another), |Number - Another| < 2.

% Numbers too close (1): {~First}{~Other} No size lies between {Clue} and {Partner}, so they cannot share an area: {so}.
so(Border) :- too_close(First, Other), First < Other, piece_gate(First, Other, Border), piece_words(First, Clue), piece_words(Other, Partner).
see(Thing) :- piece_sees((First; Other), Thing).

% Too large together (1): {~First}{~Other} With {Partner}, {Clue} would have at least {Cells} cells, but their area needs fewer than {High}. So {so}.
so(Border) :- single_piece(First, One), clued_beside(First, Other), First < Other, single_piece(Other, Two), not too_close(First, Other),
    printed(cell(One), Number), printed(cell(Two), Another), High = #max { Number; Another }, piece_size(First, Own), piece_size(Other, More),
    Cells = Own + More, Cells >= High, piece_gate(First, Other, Border), piece_words(First, Clue), piece_words(Other, Partner).
see(Thing) :- piece_sees((First; Other), Thing).

% Two clues already (1): {~First} {Area} has its two clues, so it can take no other: {so}.
so(Border) :- paired_piece(First, _, _), piece_words(First, Area), clued_beside(First, Other), piece_gate(First, Other, Border).
see(Thing) :- piece_sees(First, Thing).
see(Border) :- clued_beside(First, Other), piece_join(Other, Border).

overfilling(First, Other) :- size_bounds(First, _, Most), piece_size(First, Cells), piece_gate(First, Other, _), piece_size(Other, More), Cells + More > Most.

% Full area (1): {~First} {Area} has {Cells} cells, and may have no more, so {so}.
so(Border) :- size_bounds(First, _, Cells), piece_size(First, Cells), piece_words(First, Area), piece_gate(First, _, Border).
see(Thing) :- piece_sees(First, Thing).

% Too many at once (2): {~First} {Area} has {Cells} cells, and may have {Most}. With {Other...or} it would take in too many, so {so}.
so(Border) :- size_bounds(First, _, Most), piece_size(First, Cells), Cells < Most, piece_words(First, Area), overfilling(First, Other), piece_gate(First, Other, Border).
see(Thing) :- piece_sees(First, Thing).
see(Thing) :- overfilling(First, Piece), piece_sees(Piece, Thing).

piece_wants(First, "needs a second clue") :- single_piece(First, _).
piece_wants(First, "must belong to an area with clues") :- free_piece(First).
piece_wants(First, words("needs at least", Least, "cells")) :- size_bounds(First, Least, _), piece_size(First, Cells), Cells < Least.

% Only way out (1): {~First} {Piece} {Need}, and has only one way out, so {so}.
so_not(Border) :- piece_wants(First, Need), piece_words(First, Piece), #count { Other : piece_gate(First, Other, _) } = 1, piece_gate(First, _, Border).
see(Thing) :- piece_sees(First, Thing).
see(Border) :- piece_wall(First, Border).
see(Border) :- piece_gate(First, Other, _), piece_join(Other, Border), 2 { piece_gate(First, Other, _) }.

% A route leads from a piece with a clue through free ones. It counts their cells, up to a number beyond which nobody counts.
open_to(First, Other) :- piece_gate(First, Other, _), not pieces_parted(First, Other).
route_limit(First, Most) :- size_bounds(First, _, Most).
route_limit(First, #sup) :- piece_clue(First, _), not size_bounds(First, _, _).
route(First, First, Cells) :- piece_clue(First, _), piece_size(First, Cells).
route_step(First, Next, Cells + More) :- route(First, Piece, Cells), open_to(Piece, Next), Next != First, not pieces_parted(First, Next),
    piece_size(Next, More), route_limit(First, Most), Cells + More <= Most.
route(First, Next, Cells) :- route_step(First, Next, Cells), free_piece(Next), Cells <= 10.
route(First, Next, 10) :- route_step(First, Next, Cells), free_piece(Next), Cells > 10.
on_route(First, Piece) :- route(First, Piece, _).
route_meets(First, Other, Cells) :- single_piece(First, _), route_step(First, Other, _), single_piece(Other, _), Cells = #min { Each : route_step(First, Other, Each) }.
common_room(First, Other, Cells) :- route_meets(First, Other, _), First < Other,
    Cells = #sum { Size, Piece : on_route(First, Piece), piece_size(Piece, Size); Size, Piece : on_route(Other, Piece), piece_size(Piece, Size) }.
mismatch(First, Other; Other, First) :- common_room(First, Other, Room), route_meets(First, Other, Cells), single_piece(First, One), single_piece(Other, Two),
    printed(cell(One), Number), printed(cell(Two), Another), Low = #min { Number; Another }, High = Number + Another - Low,
    1 { High - Low < 2; Cells >= High; Room <= Low }.
partner(First, Other) :- route_meets(First, Other, _), not mismatch(First, Other).
only_partner(First, Other) :- partner(First, Other), #count { Each : partner(First, Each) } = 1.
route_piece(First, Piece) :- on_route(First, Piece).
route_piece(First, Next) :- on_route(First, Piece), piece_side(Piece, Next, _).
route_sees(First, Border) :- on_route(First, Piece), piece_wall(Piece, Border).
route_sees(First, Border) :- route_piece(First, Piece), piece_join(Piece, Border).
route_sees(First, cell(Source)) :- route_piece(First, Piece), piece_clue(Piece, Source), printed(cell(Source), _).
cramped_with(First, Other) :- mismatch(First, Other), (Low, High) = (First, Other; Other, First), common_room(Low, High, Room),
    Room <= Number : piece_clue((First; Other), Source), printed(cell(Source), Number).
partner_sees(First, Thing) :- route_sees(First, Thing).
partner_sees(First, Thing) :- cramped_with(First, Other), route_sees(Other, Thing).

% Too little room (3): {~First}{~Other} {Clue} and {Partner} can reach only {Room} cells together, which is too few for an area of theirs. So {so}.
so(Border) :- cramped_with(First, Other), common_room(First, Other, Room), piece_gate(First, Other, Border), piece_words(First, Clue), piece_words(Other, Partner).
see(Thing) :- route_sees((First; Other), Thing).

% What follows once two pieces are known to share an area. Stage 2 leaves out the partners that stage 1 gives to others.
spoken_for(Other, First; First, Other) :- only_partner(First, Other).
taken_from(First, Other) :- partner(First, Other), spoken_for(Other, Third), Third != First.
couple(1, First, Other) :- only_partner(First, Other).
couple(2, First, Other) :- partner(First, Other), not spoken_for(First, _), not taken_from(First, Other),
    taken_from(First, Each) : partner(First, Each), Each != Other.
couple_gate(Stage, First, Other, Gate) :- couple(Stage, First, Other), not open_to(First, Other), End = (First; Other), open_to(End, Gate), free_piece(Gate).
reached_past(First, Other, Gate, First) :- couple_gate(_, First, Other, Gate).
reached_past(First, Other, Gate, Next) :- reached_past(First, Other, Gate, Piece), Piece != Other, open_to(Piece, Next), Next != Gate, on_route(First, Next).
reached_past(First, Other, Gate, Other) :- reached_past(First, Other, Gate, Piece), open_to(Piece, Other).
couple_holds(Stage, First, Other, (First; Other)) :- couple(Stage, First, Other).
couple_holds(Stage, First, Other, Gate) :- couple_gate(Stage, First, Other, Gate), not reached_past(First, Other, Gate, Other).
couple_joins(Stage, First, Other, Border) :- couple_holds(Stage, First, Other, Piece), piece_gate(Piece, Next, Border), couple_holds(Stage, First, Other, Next).
couple_parts(Stage, First, Other, Border) :- couple_holds(Stage, First, Other, Piece), piece_gate(Piece, Next, Border), piece_clue(Next, _), Next != First, Next != Other.
couple_sees(First, Other, Thing) :- couple(_, First, Other), partner_sees(First, Thing).
couple_sees(First, Other, Border) :- couple(_, First, Other), piece_side(Other, Next, _), piece_join(Next, Border).
couple_sees(First, Other, Thing) :- couple(2, First, Other), taken_from(First, Taken), spoken_for(Taken, Third), Chooser = (Taken; Third),
    only_partner(Chooser, _), partner_sees(Chooser, Thing).

% Only partner (3): {~First}{~Other} Of the clues that {Clue} can reach, only {Partner} allows an area of a fitting size. So they share one, and {so}.
so_not(Border) :- couple_joins(1, First, Other, Border), piece_words(First, Clue), piece_words(Other, Partner).
so(Border) :- couple_parts(1, First, Other, Border), piece_words(First, Clue), piece_words(Other, Partner).
see(Thing) :- couple_sees(First, Other, Thing).

% Partners taken (4): {~First}{~Other} {Clue} can share an area of a fitting size only with {Partner} or with {Pair...or}. So it takes the first, and {so}.
so_not(Border) :- couple_joins(2, First, Other, Border), piece_words(First, Clue), piece_words(Other, Partner).
so(Border) :- couple_parts(2, First, Other, Border), piece_words(First, Clue), piece_words(Other, Partner).
see(Thing) :- couple_sees(First, Other, Thing).
see(Taken) :- taken_from(First, Taken), spoken_for(Taken, Third), piece_words(Taken, Name), piece_words(Third, Rival),
    Pair = words(Name, "(which must pair with", Rival, "instead)").

area_gate(First, Gate) :- size_bounds(First, Least, _), piece_size(First, Cells), Cells < Least, open_to(First, Gate), on_route(First, Gate).
room_past(First, Gate, First) :- area_gate(First, Gate).
room_past(First, Gate, Next) :- room_past(First, Gate, Piece), open_to(Piece, Next), Next != Gate, on_route(First, Next).

% Needed cell (3): {~First} {Area} needs at least {Least} cells, and would not have room for them without {Gate...or}. So {so}.
so_not(Border) :- area_gate(First, Gate), size_bounds(First, Least, _), #sum { Cells, Piece : room_past(First, Gate, Piece), piece_size(Piece, Cells) } < Least,
    piece_gate(First, Gate, Border), piece_words(First, Area).
see(Thing) :- route_sees(First, Thing).

% A free piece could lie in the area of a single one only if a partner leaves enough cells for both.
fewest_to(First, Piece, Cells) :- on_route(First, Piece), free_piece(Piece), Cells = #min { Each : route(First, Piece, Each) }.
couple_most(First, Other, High-1) :- partner(First, Other), single_piece(First, One), single_piece(Other, Two),
    printed(cell(One), Number), printed(cell(Two), Another), High = #max { Number; Another }.
may_hold(First, Piece) :- fewest_to(First, Piece, _), paired_piece(First, _, _).
may_hold(First, Piece) :- fewest_to(First, Piece, _), partner(First, Other), not couple_most(First, Other, _).
may_hold(First, Piece) :- fewest_to(First, Piece, Cells), couple_most(First, Other, Most), route_meets(First, Other, Least), piece_size(Other, Own),
    Cells + Own <= Most, Least < Most.
may_hold(First, Piece) :- fewest_to(First, Piece, Cells), couple_most(First, Other, Most), fewest_to(Other, Piece, Back), piece_size(Piece, Own), Cells + Back - Own <= Most.

% No cell to spare (4): {~First} With {Gate...or}, {Clue} would have too few cells left to reach a fitting partner. So {so}.
so(Border) :- single_piece(First, _), open_to(First, Gate), free_piece(Gate), not may_hold(First, Gate), piece_gate(First, Gate, Border), piece_words(First, Clue).
see(Thing) :- partner_sees(First, Thing).
see(Thing) :- partner(First, Other), route_sees(Other, Thing).

rival_holder(Piece, First) :- may_hold(First, Piece), may_hold(Other, Piece), Other != First, not only_partner(Other, First).
gap_piece(Piece, Piece) :- may_hold(First, Piece), open_to(First, Piece), not rival_holder(Piece, First).
gap_piece(Start, Next) :- gap_piece(Start, Piece), piece_gate(Piece, Next, _), free_piece(Next).
gap_owner(Start, First) :- gap_piece(Start, Piece), piece_gate(Piece, First, _), piece_clue(First, _).

% Only taker (4): {~First} No area but that of {Clue} can spare the cells to take in {Piece}, so {so}.
so_not(Border) :- may_hold(First, Piece), not rival_holder(Piece, First), piece_gate(First, Piece, Border), Source = #min { Each : piece_clue(First, Each) }, araf_name(Source, Clue).
see(Thing) :- gap_owner(Piece, Other), partner_sees(Other, Thing).
see(Thing) :- gap_owner(Piece, Other), partner(Other, Third), route_sees(Third, Thing).
see(Border) :- gap_piece(Piece, Free), piece_wall(Free, Border).

left_alone(First, Other, Third) :- partner(First, Other), First < Other, open_to(First, Other), partner(Third, First), Third != Other,
    #count { Each : partner(Third, Each), Each != First, Each != Other } = 0.

% Nobody left (4): {~First}{~Other} If {Clue} and {Partner} shared an area, {Rest} could reach no other fitting partner. So {so}.
so(Border) :- left_alone(First, Other, Third), piece_gate(First, Other, Border), piece_words(First, Clue), piece_words(Other, Partner), piece_words(Third, Rest).
see(Thing) :- piece_words(Third, Rest), partner_sees(Third, Thing).
see(Thing) :- piece_sees((First; Other), Thing).

% A form is one way to finish an area, as (Pair, Bits), with a bit for each piece that it could hold.
% Pairs that leave too much freedom have no forms, and what they could hold stays vague.
pair_sizes((First, First), Least, Most, Most - Cells) :- size_bounds(First, Least, Most), piece_size(First, Cells), piece_gate(First, _, _).
pair_sizes((First, Other), Number + Another - Most, Most, Most - Own - More) :- couple_most(First, Other, Most), First < Other,
    single_piece(First, One), single_piece(Other, Two), printed(cell(One), Number), printed(cell(Two), Another), piece_size(First, Own), piece_size(Other, More).
pair_end((First, Other), (First; Other)) :- partner(First, Other), First < Other.
pair_end((First, First), First) :- paired_piece(First, _, _).
pair_part(Pair, End) :- pair_end(Pair, End).
pair_part((First, Other), Piece) :- pair_end((First, Other), First), on_route((First; Other), Piece), free_piece(Piece), not pair_sizes((First, Other), _, _, _).
pair_part(Pair, Piece) :- pair_sizes(Pair, _, _, Spare), pair_end(Pair, End), fewest_to(End, Piece, Cells), piece_size(End, Own), Cells - Own <= Spare.
tight_pair(Pair) :- pair_sizes(Pair, _, _, Spare), Spare <= 3, #count { Piece : pair_part(Pair, Piece) } <= 30.
tight_pair(Pair) :- pair_sizes(Pair, _, _, 4), #count { Piece : pair_part(Pair, Piece) } <= 16.
tight_pair(Pair) :- pair_sizes(Pair, _, _, _), #count { Piece : pair_part(Pair, Piece) } <= 10.
vague_piece(Piece) :- pair_part(Pair, Piece), not tight_pair(Pair).
piece_bit(Pair, Piece, 2 ** Before) :- tight_pair(Pair), pair_part(Pair, Piece), Before = #count { Each : pair_part(Pair, Each), Each < Piece }.
part_cost(Pair, Bit, 0) :- piece_bit(Pair, Piece, Bit), pair_end(Pair, Piece).
part_cost(Pair, Bit, Cells) :- piece_bit(Pair, Piece, Bit), free_piece(Piece), piece_size(Piece, Cells).
part_needs(Pair, Bit, Cost, Beside, Parted) :- piece_bit(Pair, Piece, Bit), part_cost(Pair, Bit, Cost),
    Beside = #sum { Each : open_to(Piece, Other), piece_bit(Pair, Other, Each) }, Parted = #sum { Each : pieces_parted(Piece, Other), piece_bit(Pair, Other, Each) }.
form_begun((First, Other), Bit, Spare) :- pair_sizes((First, Other), _, _, Spare), piece_bit((First, Other), First, Bit).
form_begun(Pair, Bits ? Bit, Spare - Cost) :- form_begun(Pair, Bits, Spare), part_needs(Pair, Bit, Cost, Beside, Parted),
    Cost <= Spare, Bits & Beside != 0, Bits & (Bit ? Parted) = 0.
form_holds(((First, Other), Bits), Piece) :- form_begun((First, Other), Bits, Spare), pair_sizes((First, Other), Least, Most, _), Most - Spare >= Least,
    piece_bit((First, Other), Other, Last), Bits & Last != 0, piece_bit((First, Other), Piece, Bit), Bits & Bit != 0.
forms_over(Piece, Forms) :- piece_gate(Piece, _, _), not vague_piece(Piece), Forms = #count { Form : form_holds(Form, Piece) }.

% A form is sound if it leaves a form to each piece beside it.
form_rim(Form, Other) :- form_holds(Form, Piece), piece_side(Piece, Other, _), forms_over(Other, 1..12), not form_holds(Form, Other).
rival_form(Other, Piece, Form) :- forms_over(Other, 1..12), form_holds(Form, Other), form_holds(Form, Piece).
form_starves(Form, Other) :- form_rim(Form, Other), forms_over(Other, Forms), #count { Rival : form_holds(Form, Piece), rival_form(Other, Piece, Rival) } = Forms.
form_victim(Form, Other) :- form_starves(Form, _), Other = #min { Each : form_starves(Form, Each) }.

plain_with(Piece, Other) :- forms_over(Piece, 1..8), form_holds(Form, Piece), form_holds(Form, Other).
plain_core(Piece, Other) :- plain_with(Piece, Other), form_holds(Form, Other) : form_holds(Form, Piece).
sound_form(Piece, Form) :- forms_over(Piece, _), form_holds(Form, Piece), not form_victim(Form, _).
sound_with(Piece, Other) :- sound_form(Piece, Form), form_holds(Form, Other).
sound_core(Piece, Other) :- sound_with(Piece, Other), form_holds(Form, Other) : sound_form(Piece, Form).
sound_gives(Piece, Border, join) :- sound_core(Piece, Own), piece_gate(Own, Other, Border), sound_core(Piece, Other).
sound_gives(Piece, Border, part) :- sound_core(Piece, Own), piece_gate(Own, Other, Border), not sound_with(Piece, Other).
plain_gives(Piece, Border, join) :- plain_core(Piece, Own), piece_gate(Own, Other, Border), plain_core(Piece, Other).
plain_gives(Piece, Border, part) :- plain_core(Piece, Own), piece_gate(Own, Other, Border), not plain_with(Piece, Other).

% What the forms over a piece rest on.
free_run(Piece, Piece) :- free_piece(Piece).
free_run(Start, Next) :- free_run(Start, Piece), piece_gate(Piece, Next, _), free_piece(Next).
form_owner(Piece, Piece) :- piece_clue(Piece, _).
form_owner(Piece, First) :- on_route(First, Piece).
owner_sees(First, Thing) :- route_sees(First, Thing).
owner_sees(First, Thing) :- route_meets(First, Other, _), route_sees(Other, Thing).
owner_sees(First, Border) :- piece_clue(First, _), piece_join(First, Border).
run_sees(Piece, Border) :- free_run(Piece, Free), piece_wall(Free, Border).
run_sees(Piece, Thing) :- free_run(Piece, Free), piece_side(Free, Other, _), piece_sees((Free; Other), Thing), Thing != Free, Thing != Other.

% Few ways to finish (4): {~Piece} Only {Forms} [area|areas] of a fitting size can hold {Name}, within {Room...}. Whichever it is, {so}.
so_not(Border) :- plain_gives(Piece, Border, join), forms_over(Piece, Forms), piece_words(Piece, Name).
so(Border) :- plain_gives(Piece, Border, part), forms_over(Piece, Forms), piece_words(Piece, Name).
see(Piece) :- plain_with(Piece, Other), piece(Room, Other).
see(Thing) :- form_owner(Piece, First), owner_sees(First, Thing).
see(Thing) :- run_sees(Piece, Thing).

victim_of(Piece, Other) :- sound_gives(Piece, _, _), form_holds(Form, Piece), form_victim(Form, Other).

% Room for the neighbours (5): {~Piece} Some of the areas that could hold {Name} would leave no fitting area for {Victim...or}. In all the others, {so}.
so_not(Border) :- sound_gives(Piece, Border, join), victim_of(Piece, _), piece_words(Piece, Name).
so(Border) :- sound_gives(Piece, Border, part), victim_of(Piece, _), piece_words(Piece, Name).
see(Other) :- victim_of(Piece, Other), piece_words(Other, Victim).
see(Thing) :- form_owner(Piece, First), owner_sees(First, Thing).
see(Thing) :- victim_of(Piece, Other), form_owner(Other, First), owner_sees(First, Thing).
see(Thing) :- run_sees(Piece, Thing).
see(Thing) :- victim_of(Piece, Other), run_sees(Other, Thing).
