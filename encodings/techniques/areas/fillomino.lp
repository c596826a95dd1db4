% A patch is the equal numbers that hang together so far, named after the first. A gap is the empty cells that hang together.

% Nobody pencils in the sizes of large areas that no number shows, and borders follow from the numbers.
unlisted(value(Cell, Size)) :- possible(value(Cell, Size)), Size > 9, not given(cell(_), Size).
unlisted(empty(Cell)) :- cell(Cell).
unlisted(area_border(Cell, Other)) :- possible(area_border(Cell, Other)).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Size)) :- printed(cell(Cell), Size).

% Up to three (0): No area has more than three cells.
so_not(value(Cell, Size)) :- option(up_to_three), unsure(value(Cell, Size)), Size > 3.

written_size(Cell, Size) :- sure(value(Cell, Size)).
blank_cell(Cell) :- cell(Cell), not written_size(Cell, _).
equal_beside(Cell, Other) :- written_size(Cell, Size), adjacent(Cell, Other), written_size(Other, Size).
patch_from(Cell, Cell) :- written_size(Cell, _), Cell < Other : equal_beside(Cell, Other).
patch_from(First, Other) :- patch_from(First, Cell), equal_beside(Cell, Other).
patch(First, Size, Cells) :- patch_from(First, First), written_size(First, Size), Cells = #count { Cell : patch_from(First, Cell) },
    First <= Cell : patch_from(First, Cell).
patch_lacks(First, Size - Cells) :- patch(First, Size, Cells), Cells < Size.
beside_patch(Other, Size, First, Cells) :- patch(First, Size, Cells), patch_from(First, Cell), adjacent(Cell, Other), blank_cell(Other).
overfills(Cell, Size) :- beside_patch(Cell, Size, _, _), #sum { Cells, First : beside_patch(Cell, Size, First, Cells) } >= Size.
patch_exit(First, Cell) :- beside_patch(Cell, Size, First, _), not overfills(Cell, Size), not never(value(Cell, Size)).
barred_exit(First, Cell) :- patch_lacks(First, _), beside_patch(Cell, Size, First, _), overfills(Cell, Size).
sole_exit(First, Cell) :- patch_exit(First, Cell), #count { Each : patch_exit(First, Each) } = 1.

% A patch that has one way out follows it for as long as it has no choice.
meets_equal(First, Cell) :- patch(First, Size, _), beside_patch(Cell, Size, Other, _), Other != First, patch_lacks(First, _).
forced_growth(First, First, Cell, Lacking-1) :- sole_exit(First, Cell), patch_lacks(First, Lacking).
forced_growth(First, Cell, Next, Lacking-1) :- forced_growth(First, Before, Cell, Lacking), Lacking > 0, not meets_equal(First, Cell),
    adjacent(Cell, Next), blank_cell(Next), Next != Before, #count { Each : adjacent(Cell, Each), blank_cell(Each), Each != Before } = 1.
growth_passes(First, Cell) :- sole_exit(First, _), patch_from(First, Cell).
growth_passes(First, Cell) :- forced_growth(First, Cell, _, _).
growth_sees(First, Cell) :- sole_exit(First, _), patch_from(First, Cell).
growth_sees(First, value(Wall, Size)) :- growth_passes(First, Cell), adjacent(Cell, Wall), written_size(Wall, Size).
growth_sees(First, value(Cell, Size)) :- sole_exit(First, _), beside_patch(Cell, Size, First, _), not overfills(Cell, Size).
equal_patch_cell(Cell, Size, Member) :- beside_patch(Cell, Size, First, _), overfills(Cell, Size), patch_from(First, Member).

% Only way to grow (1): The {Size} at {First} needs {Lacking} more [cell|cells], and has only one way to grow, so {so}.
so(value(Cell, Size)) :- forced_growth(First, _, Cell, _), not barred_exit(First, _), patch(First, Size, _), patch_lacks(First, Lacking).
see(Thing) :- growth_sees(First, Thing).

% Too large together (1): The {Size} at {First} needs {Lacking} more [cell|cells]. In {Barred...or} it would join other {Size}s and become too large. That leaves one way to grow, so {so}.
so(value(Cell, Size)) :- forced_growth(First, _, Cell, _), barred_exit(First, Barred), patch(First, Size, _), patch_lacks(First, Lacking).
see(Thing) :- growth_sees(First, Thing).
see(Member) :- barred_exit(First, Barred), equal_patch_cell(Barred, Size, Member).

% Cell on its own (1): No area beside {Cell} has room for it, so it is an area of its own: {so}.
so(value(Cell, 1)) :- blank_cell(Cell), not patch_exit(_, Cell), not blank_cell(Other) : adjacent(Cell, Other).
see(value(Member, Size)) :- equal_patch_cell(Cell, Size, Member).
see(value(Cell, Size); value(Other, Size)) :- adjacent(Cell, Other), written_size(Other, Size), not overfills(Cell, Size).

% The cells that a patch could still take. Its own number costs no step, but a cell beside other such numbers brings them all.
brought_along(First, Cell, Cells) :- meets_equal(First, Cell), patch(First, Size, _), Cells = #sum { Each, Other : beside_patch(Cell, Size, Other, Each), Other != First }.
steps_left(First, Cell, Lacking) :- patch_lacks(First, Lacking), patch_from(First, Cell).
next_to_reach(First, Other, Steps) :- steps_left(First, Cell, Steps), adjacent(Cell, Other), not patch_from(First, Other).
step_allowed(First, Cell, Steps) :- next_to_reach(First, Cell, Steps), Steps > 0, blank_cell(Cell), written_size(First, Size), not never(value(Cell, Size)).
steps_left(First, Cell, Steps-1) :- step_allowed(First, Cell, Steps), not meets_equal(First, Cell).
steps_left(First, Cell, Steps-1) :- step_allowed(First, Cell, Steps), brought_along(First, Cell, Cells), Steps > Cells.
steps_left(First, Cell, Steps) :- next_to_reach(First, Cell, Steps), written_size(First, Size), written_size(Cell, Size).
in_reach(First, Cell) :- steps_left(First, Cell, _).
reach_size(First, Cells) :- patch_lacks(First, _), Cells = #count { Cell : in_reach(First, Cell) }.
reach_sees(First, value(Cell, Size)) :- next_to_reach(First, Cell, _), written_size(Cell, Size).
reach_sees(First, value(Cell, Size)) :- next_to_reach(First, Cell, Steps), Steps > 0, written_size(First, Size), blank_cell(Cell), not overfills(Cell, Size).
reach_sees(First, Cell) :- patch_lacks(First, _), patch_from(First, Cell).
reach_sees(First, value(Member, Size)) :- next_to_reach(First, Cell, _), written_size(First, Size), beside_patch(Cell, Size, Other, _), patch_from(Other, Member).

% Just enough room (2): The {Size} at {First} can reach only {Size} cells, and needs them all, so {so}.{~Room...}
so(value(Cell, Size)) :- patch(First, Size, _), reach_size(First, Size), in_reach(First, Cell).
see(First) :- in_reach(First, Room).
see(Thing) :- reach_sees(First, Thing).

near_patch(First, Cell) :- patch_lacks(First, Lacking), steps_left(First, Cell, Steps), Steps >= Lacking - 2, blank_cell(Cell),
    patch(First, Size, _), reach_size(First, Cells), Cells <= 4 * Size.
reached_without(First, Gate, First) :- near_patch(First, Gate).
reached_without(First, Gate, Other) :- reached_without(First, Gate, Cell), adjacent(Cell, Other), in_reach(First, Other), Other != Gate.
needed_cell(First, Gate) :- near_patch(First, Gate), patch(First, Size, _), #count { Cell : reached_without(First, Gate, Cell) } < Size.

% Needed cell (3): The {Size} at {First} would not have room for {Size} cells without {Gate...or}, so {so}.{~Room...}
so(value(Gate, Size)) :- needed_cell(First, Gate), patch(First, Size, _).
see(First) :- needed_cell(First, Other), reached_without(First, Other, Room).
see(Thing) :- reach_sees(First, Thing).

% Only a small gap limits the size of an area that has no number yet.
gap_from(Cell, Cell) :- blank_cell(Cell), Cell < Other : adjacent(Cell, Other), blank_cell(Other).
gap_from(First, Other) :- gap_from(First, Cell), adjacent(Cell, Other), blank_cell(Other).
small_gap(First, Cells) :- gap_from(First, First), Cells = #count { Cell : gap_from(First, Cell) }, Cells <= 9, First <= Cell : gap_from(First, Cell).
new_area_holds(Cell, Size, Cell) :- small_gap(First, Cells), gap_from(First, Cell), Size = 1..Cells, not beside_patch(Cell, Size, _, _).
new_area_holds(Start, Size, Other) :- new_area_holds(Start, Size, Cell), Size > 1, adjacent(Cell, Other), blank_cell(Other), not beside_patch(Other, Size, _, _).
strands_one(Cell, Other) :- new_area_holds(Cell, 1, Cell), adjacent(Cell, Other), blank_cell(Other), not patch_exit(_, Other),
    not blank_cell(Third) : adjacent(Other, Third), Third != Cell.
new_size(Cell, 1) :- new_area_holds(Cell, 1, Cell), not strands_one(Cell, _).
new_size(Cell, Size) :- new_area_holds(Cell, Size, Cell), 1 < Size, Size <= #count { Other : new_area_holds(Cell, Size, Other) }.
old_size(Cell, Size) :- in_reach(First, Cell), blank_cell(Cell), written_size(First, Size).
fitting_size(Cell, Size) :- new_size(Cell, Size).
fitting_size(Cell, Size) :- old_size(Cell, Size), small_gap(First, _), gap_from(First, Cell).
last_size(Cell, Size, First, Cells) :- fitting_size(Cell, Size), #count { Each : fitting_size(Cell, Each) } = 1, gap_from(First, Cell), small_gap(First, Cells).
old_words(Cell, words("Only the", Size, "beside the gap can take that cell")) :- last_size(Cell, Size, _, _), old_size(Cell, Size).
old_words(Cell, "No area beside the gap can take that cell") :- last_size(Cell, _, _, _), not old_size(Cell, _).
new_lead(Cell, "A new area there") :- last_size(Cell, _, _, _), not strands_one(Cell, _).
new_lead(Cell, words("A 1 there would leave", Other, "as another 1 beside it. A larger new area")) :- last_size(Cell, _, _, _), strands_one(Cell, _),
    Other = #min { Each : strands_one(Cell, Each) }.
new_words(Cell, words(Lead, "would touch one of its own size or not fit, unless its size is", Size)) :- new_lead(Cell, Lead), new_size(Cell, Size).
new_words(Cell, words(Lead, "would touch one of its own size or not fit")) :- new_lead(Cell, Lead), not new_size(Cell, _).
gap_with(Cell, Other) :- last_size(Cell, _, First, _), gap_from(First, Other).
gap_sees(Cell, value(Other, Size)) :- gap_with(Cell, Other), next_to_reach(Patch, Other, Steps), Steps > 0, written_size(Patch, Size), not overfills(Other, Size).
gap_sees(Cell, value(Member, Size)) :- gap_with(Cell, Other), beside_patch(Other, Size, Patch, _), patch_from(Patch, Member).

lone_gap(Cell, Size, One) :- last_size(Cell, Size, _, 1), old_size(Cell, Size), One = #min { Other : beside_patch(Cell, 1, Other, _) }.

% Gap of one cell (3): On its own, {Cell} would be a 1 beside the 1 at {One}. So it joins an area beside it, and only one of size {Size} has room for it: {so}.
so(value(Cell, Size)) :- lone_gap(Cell, Size, One).
see(Thing) :- gap_sees(Cell, Thing).
see(value(Cell, Size)).

% Tiny gap (3): {Cell} lies in a gap of {Cells} empty [cell|cells]. {Old}. {New}. So {so}.{~Room...}
so(value(Cell, Size)) :- last_size(Cell, Size, _, Cells), Cells <= 2, not lone_gap(Cell, _, _), old_words(Cell, Old), new_words(Cell, New).
see(Thing) :- gap_sees(Cell, Thing).
see(value(Cell, Size)) :- last_size(Cell, Size, _, _), gap_with(Cell, Room).

% Only one number fits (4): {Cell} lies in a gap of {Cells} empty cells. {Old}. {New}. So {so}.{~Room...}
so(value(Cell, Size)) :- last_size(Cell, Size, _, Cells), Cells > 2, old_words(Cell, Old), new_words(Cell, New).
see(Thing) :- gap_sees(Cell, Thing).
see(value(Cell, Size)) :- last_size(Cell, Size, _, _), gap_with(Cell, Room).

% A form is one way to finish a patch. It is a set of parts, as bits: empty cells, and other patches of the same number.
form_part(First, Cell, 1) :- patch_lacks(First, _), in_reach(First, Cell), blank_cell(Cell).
form_part(First, Other, Cells) :- in_reach(First, Other), patch(Other, _, Cells).
few_forms(First) :- patch_lacks(First, Lacking), #count { Part : form_part(First, Part, _) } <= 14.
few_forms(First) :- patch_lacks(First, 1..3), #count { Part : form_part(First, Part, _) } <= 30.
part_bit(First, Part, 2 ** Before) :- few_forms(First), form_part(First, Part, _), Before = #count { Each : form_part(First, Each, _), Each < Part }.
parts_meet(First, Cell, Other) :- part_bit(First, Cell, _), blank_cell(Cell), adjacent(Cell, Other), blank_cell(Other).
parts_meet(First, Cell, Other; First, Other, Cell) :- part_bit(First, Cell, _), written_size(First, Size), beside_patch(Cell, Size, Other, _).
form_so_far(First, Bit, Lacking) :- part_bit(First, First, Bit), patch_lacks(First, Lacking).
form_so_far(First, Form ? New, Lacking - Cells) :- form_so_far(First, Form, Lacking), Lacking > 0, part_bit(First, Part, Bit), Form & Bit != 0,
    parts_meet(First, Part, Next), part_bit(First, Next, New), Form & New = 0, form_part(First, Next, Cells), Cells <= Lacking.
form_has(First, Form, Part) :- form_so_far(First, Form, 0), part_bit(First, Part, Bit), Form & Bit != 0.
form_touches(First, Form) :- form_has(First, Form, Part), parts_meet(First, Part, Other), written_size(Other, _), not form_has(First, Form, Other).
patch_form(First, Form) :- form_so_far(First, Form, 0), not form_touches(First, Form).
patch_forms(First, Forms) :- patch_form(First, _), Forms = #count { Form : patch_form(First, Form) }.
finishing_cell(First, Form, Cell) :- patch_form(First, Form), form_has(First, Form, Cell), blank_cell(Cell).

% Ways to finish (4): The {Size} at {First} can be finished in only {Forms} [way|ways] without touching another {Size}. That shows that {so}.{~Room...}
so(value(Cell, Size)) :- patch_forms(First, Forms), patch(First, Size, _), finishing_cell(First, _, Cell), finishing_cell(First, Form, Cell) : patch_form(First, Form).
so_not(value(Cell, Size)) :- patch_forms(First, Forms), patch(First, Size, _), patch_exit(First, Cell), not finishing_cell(First, _, Cell).
see(First) :- in_reach(First, Room).
see(Thing) :- reach_sees(First, Thing).

% A form may shut in another patch, or a cell that could then only be a 1 beside a 1.
tried_form(First, Form) :- patch_forms(First, 2..30), patch_form(First, Form).
form_blocks(First, Form, Other, Cell) :- tried_form(First, Form), finishing_cell(First, Form, Cell), in_reach(Other, Cell), not form_has(First, Form, Other).
form_blocks(First, Form, Other, Next) :- tried_form(First, Form), finishing_cell(First, Form, Cell), adjacent(Cell, Next), in_reach(Other, Next),
    written_size(First, Size), written_size(Other, Size), not form_has(First, Form, Other).
room_beside_form(First, Form, Other, Other) :- form_blocks(First, Form, Other, _), patch(Other, Size, _), reach_size(Other, Cells), Cells <= 3 * Size.
room_beside_form(First, Form, Other, Next) :- room_beside_form(First, Form, Other, Cell), adjacent(Cell, Next), in_reach(Other, Next), not form_blocks(First, Form, Other, Next).
form_starves(First, Form, Other) :- room_beside_form(First, Form, Other, Other), patch(Other, Size, _), #count { Cell : room_beside_form(First, Form, Other, Cell) } < Size.
form_rim(First, Form, Cell) :- tried_form(First, Form), finishing_cell(First, Form, Own), adjacent(Own, Cell), blank_cell(Cell), not finishing_cell(First, Form, Cell).
form_strands(First, Form, Cell) :- form_rim(First, Form, Cell), beside_patch(Cell, 1, _, _), written_size(First, Size),
    finishing_cell(First, Form, Next) : adjacent(Cell, Next), blank_cell(Next);
    written_size(Other, Size) : patch_exit(Other, Cell).
form_harm(First, Form, Harm) :- tried_form(First, Form), Harm != #sup,
    Harm = #min { (1, Other) : form_starves(First, Form, Other); (2, Cell) : form_strands(First, Form, Cell) }.
harmless_form(First, Form) :- tried_form(First, Form), not form_harm(First, Form, _).
harmless_cell(First, Cell) :- harmless_form(First, Form), finishing_cell(First, Form, Cell).
form_harm_words(First, words("leave too little room for the", Size, "at", Other)) :- form_harm(First, _, (1, Other)), written_size(Other, Size).
form_harm_words(First, words("leave", Cell, "alone as a 1 beside a 1")) :- form_harm(First, _, (2, Cell)).
harm_gives(First, value(Cell, Size)) :- form_harm(First, _, _), patch(First, Size, _), harmless_cell(First, Cell), finishing_cell(First, Form, Cell) : harmless_form(First, Form).
harm_bars(First, value(Cell, Size)) :- form_harm(First, _, _), patch(First, Size, _), patch_exit(First, Cell), not harmless_cell(First, Cell).
harm_sees(First, Thing) :- form_harm(First, _, _), reach_sees(First, Thing).
harm_sees(First, Thing) :- form_harm(First, _, (1, Other)), reach_sees(Other, Thing).
harm_sees(First, Cell) :- form_harm(First, _, (1, Other)), patch_from(Other, Cell).
harm_sees(First, value(Member, Own); First, value(Cell, Own)) :- form_harm(First, _, (2, Cell)), beside_patch(Cell, Own, Other, _), patch_from(Other, Member).

% In a neighbour's way (4): The {Size} at {First} can be finished in only {Forms} ways, and some would {Harm...or}. So {so}.{~Room...}
so(Atom) :- harm_gives(First, Atom), patch(First, Size, _), patch_forms(First, Forms), Forms <= 3.
so_not(Atom) :- harm_bars(First, Atom), patch(First, Size, _), patch_forms(First, Forms), Forms <= 3.
see(First) :- form_harm_words(First, Harm).
see(First) :- in_reach(First, Room).
see(Thing) :- harm_sees(First, Thing).

% Room for the neighbours (5): Some of the ways to finish the {Size} at {First} would {Harm...or}. The others show that {so}.{~Room...}
so(Atom) :- harm_gives(First, Atom), patch(First, Size, _).
so_not(Atom) :- harm_bars(First, Atom), patch(First, Size, _).
see(First) :- form_harm_words(First, Harm).
see(First) :- in_reach(First, Room).
see(Thing) :- harm_sees(First, Thing).
