% A box is a rectangle that holds one clue and no other, as (First, Last) by its top left and bottom right cells.
% In: sized_box(Source, Box), each that a printed clue allows.

clue_box((Row, Column), ((Top, Left), (Bottom, Right)), (Bottom-Top+1) * (Right-Left+1)) :-
    in_range((Row, Column), (Top, Left)), Top <= Row, Left <= Column, in_range((Row, Column), (Bottom, Right)), Bottom >= Row, Right >= Column,
    in_range((Row, Column), (Top, Right)), in_range((Row, Column), (Bottom, Left)).
box_owner(Source, words("the ? at", Source)) :- marked(Source, hidden).
box_owner(Source, cell(Source)) :- given(cell(Source), _).
border_at(Cell, Other, area_border(Cell, Other); Other, Cell, area_border(Cell, Other)) :- possible(area_border(Cell, Other)).

#program technique.

sized_box(Source, Box) :- clue_box(Source, Box, _), not printed(cell(Source), _).
box_holds(((Top, Left), (Bottom, Right)), (Top..Bottom, Left..Right)) :- sized_box(_, ((Top, Left), (Bottom, Right))).
box_side(Box, Border, inner) :- box_holds(Box, Cell), border_at(Cell, Other, Border), Cell < Other, box_holds(Box, Other).
box_side(Box, Border, outer) :- box_holds(Box, Cell), border_at(Cell, Other, Border), not box_holds(Box, Other).
box_spoilt(Box, Border) :- box_side(Box, Border, inner), sure(Border).
box_spoilt(Box, Border) :- box_side(Box, Border, outer), not may(Border).
first_spoiler(Box, Border) :- box_spoilt(Box, _), Border = #min { Each : box_spoilt(Box, Each) }.
open_box(Source, Box) :- sized_box(Source, Box), not box_spoilt(Box, _).
open_boxes(Source, Boxes) :- box_owner(Source, _), Boxes = #count { Box : open_box(Source, Box) }.
owner_sees(Source, cell(Source)) :- printed(cell(Source), _).
owner_sees(Source, Border) :- sized_box(Source, Box), first_spoiler(Box, Border).

% Only one rectangle (1): {~Source} {Clue} has room for only one rectangle, from {First} to {Last}.
so(Border) :- open_boxes(Source, 1), box_owner(Source, Clue), open_box(Source, (First, Last)), First != Last, box_side((First, Last), Border, outer).
so_not(Border) :- open_boxes(Source, 1), box_owner(Source, Clue), open_box(Source, (First, Last)), box_side((First, Last), Border, inner).
see(Thing) :- owner_sees(Source, Thing).

% A single cell (1): {~Source} The rectangle of {Clue} can only be its own cell.
so(Border) :- open_boxes(Source, 1), box_owner(Source, Clue), open_box(Source, (Source, Source)), box_side((Source, Source), Border, outer).
see(Thing) :- owner_sees(Source, Thing).

may_cover(Source, Cell) :- open_box(Source, Box), box_holds(Box, Cell).
surely_covers(Source, Cell) :- may_cover(Source, Cell), box_holds(Box, Cell) : open_box(Source, Box).

% Common cells (3): {~Source} {Clue} has room for {Boxes} rectangles, and each of them covers {Cell...}.
so_not(Border) :- open_boxes(Source, Boxes), Boxes > 1, box_owner(Source, Clue), surely_covers(Source, Cell), Cell != Source, border_at(Cell, Other, Border),
    surely_covers(Source, Other).
see(Thing) :- owner_sees(Source, Thing).

sole_cover(Source, Cell) :- may_cover(Source, Cell), not surely_covers(Source, Cell), #count { Each : may_cover(Each, Cell) } = 1.
covering_box(Source, Cell, Box) :- sole_cover(Source, Cell), open_box(Source, Box), box_holds(Box, Cell).
needed_box(Source, Cell, Box) :- covering_box(Source, Cell, Box), #count { Each : covering_box(Source, Cell, Each) } = 1.
cover_wanted(Cell) :- sole_cover(_, Cell).
cover_sees(Cell, cell(Source)) :- cover_wanted(Cell), in_range(Source, Cell), printed(cell(Source), _), not shut_out(Source, Cell).
cover_sees(Cell, Border) :- cover_wanted(Cell), box_holds(Box, Cell), first_spoiler(Box, Border).
cover_sees(Cell, Border) :- cover_wanted(Cell), in_range(Source, Cell), shut_out(Source, Cell), Border = #min { Each : wall_between(Source, Cell, Each) }.
wall_between((Row, Column), (R, C), area_border((Y, X), (V, U))) :- cover_wanted((R, C)), in_range((Row, Column), (R, C)), sure(area_border((Y, X), (V, U))),
    (Y-Row) * (Y-R) <= 0, (V-Row) * (V-R) <= 0, (X-Column) * (X-C) <= 0, (U-Column) * (U-C) <= 0.
shut_out(Source, Cell) :- wall_between(Source, Cell, _).

% Only one clue reaches (4): {~Source} Only {Clue} can reach {Cell}, and only with the rectangle from {First} to {Last}.
so(Border) :- needed_box(Source, Cell, (First, Last)), box_owner(Source, Clue), box_side((First, Last), Border, outer).
so_not(Border) :- needed_box(Source, Cell, (First, Last)), box_owner(Source, Clue), box_side((First, Last), Border, inner).
see(Thing) :- cover_sees(Cell, Thing).

% Only one clue reaches (4): {~Source} Only {Clue} can reach {Cell}, so its rectangle covers that cell and all between them.
so_not(area_border((Y, X), (V, U))) :- sole_cover(Source, Cell), not needed_box(Source, _, _), box_owner(Source, Clue), Source = (Row, Column), Cell = (R, C),
    unsure(area_border((Y, X), (V, U))), (Y-Row) * (Y-R) <= 0, (V-Row) * (V-R) <= 0, (X-Column) * (X-C) <= 0, (U-Column) * (U-C) <= 0.
see(Thing) :- cover_sees(Cell, Thing).

% Common side (4): {~Source} {Clue} has room for {Boxes} rectangles. Whichever it takes, {so}.
so(Border) :- not sole_cover(_, _), open_boxes(Source, Boxes), Boxes > 1, box_owner(Source, Clue), surely_covers(Source, Cell), border_at(Cell, Other, Border),
    not may_cover(Source, Other).
see(Thing) :- owner_sees(Source, Thing).

% A box may take the last room of another clue, or shut off a cell beside it.
choice_box(Source, Box) :- open_box(Source, Box), not open_boxes(Source, 1).
boxes_clash(Box, Other) :- choice_box(_, Box), box_holds(Box, Cell), box_holds(Other, Cell), choice_box(_, Other).
boxes_clash(Box, Other) :- choice_box(Source, Box), choice_box(Source, Other).
box_starves(Source, Box, Other) :- choice_box(Source, Box), box_holds(Box, Cell), may_cover(Other, Cell), Other != Source,
    boxes_clash(Box, Each) : open_box(Other, Each).
box_strands(Source, Box, Cell) :- choice_box(Source, Box), box_holds(Box, Inner), border_at(Inner, Cell, _), not box_holds(Box, Cell),
    boxes_clash(Box, Each) : open_box(_, Each), box_holds(Each, Cell).
first_harm(Source, Box, Harm) :- choice_box(Source, Box), Harm != #sup,
    Harm = #min { (1, Other) : box_starves(Source, Box, Other); (2, Cell) : box_strands(Source, Box, Cell) }.
harmless_box(Source, Box) :- choice_box(Source, Box), not first_harm(Source, Box, _).
harmless_boxes(Source, Boxes) :- first_harm(Source, _, _), Boxes = #count { Box : harmless_box(Source, Box) }.
harm_words(Source, words("leave no room for", Clue)) :- first_harm(Source, _, (1, Other)), box_owner(Other, Clue).
harm_words(Source, words("leave", Cell, "out of every clue's reach")) :- first_harm(Source, _, (2, Cell)).
harm_sees(Source, Thing) :- first_harm(Source, _, _), owner_sees(Source, Thing).
harm_sees(Source, (Other; Thing)) :- first_harm(Source, _, (1, Other)), owner_sees(Other, Thing).
harm_sees(Source, Cell) :- first_harm(Source, _, (2, Cell)).
harm_sees(Source, cell(Other)) :- first_harm(Source, _, (2, Cell)), in_range(Other, Cell), printed(cell(Other), _).
harm_sees(Source, Border) :- first_harm(Source, _, (2, Cell)), box_holds(Box, Cell), first_spoiler(Box, Border).

% Harm to a neighbour (5): {~Source} {Clue} takes the rectangle from {First} to {Last}, since any other would {Harm...or}.
so(Border) :- harmless_boxes(Source, 1), harmless_box(Source, (First, Last)), box_owner(Source, Clue), box_side((First, Last), Border, outer).
so_not(Border) :- harmless_boxes(Source, 1), harmless_box(Source, (First, Last)), box_owner(Source, Clue), box_side((First, Last), Border, inner).
see(Source) :- harm_words(Source, Harm).
see(Thing) :- harm_sees(Source, Thing).

harmless_cover(Source, Cell) :- harmless_boxes(Source, Boxes), Boxes > 1, may_cover(Source, Cell), box_holds(Box, Cell) : harmless_box(Source, Box).

% Harm to a neighbour (5): {~Source} Some rectangles for {Clue} would {Harm...or}. All the others cover {Cell...}.
so_not(Border) :- harmless_cover(Source, Cell), not surely_covers(Source, Cell), box_owner(Source, Clue), border_at(Cell, Other, Border), harmless_cover(Source, Other).
see(Source) :- harm_words(Source, Harm).
see(Thing) :- harm_sees(Source, Thing).

spared_cover(Source, Cell) :- open_box(Source, Box), not first_harm(Source, Box, _), box_holds(Box, Cell).
last_cover(Source, Cell) :- spared_cover(Source, Cell), not surely_covers(Source, Cell), #count { Each : spared_cover(Each, Cell) } = 1.
harmful_cover(Cell, Other, Box, Harm) :- last_cover(Source, Cell), box_holds(Box, Cell), first_harm(Other, Box, Harm), Other != Source.
rival_words(Cell, words("leave no room for", Clue)) :- harmful_cover(Cell, _, _, (1, Other)), box_owner(Other, Clue).
rival_words(Cell, words("leave", Left, "out of every clue's reach")) :- harmful_cover(Cell, _, _, (2, Left)).

% Only harmless cover (5): {~Source} Any other clue's rectangle over {Cell} would {Harm...or}. So that of {Clue} covers this cell, and all between them.
so_not(area_border((Y, X), (V, U))) :- last_cover(Source, Cell), box_owner(Source, Clue), Source = (Row, Column), Cell = (R, C),
    unsure(area_border((Y, X), (V, U))), (Y-Row) * (Y-R) <= 0, (V-Row) * (V-R) <= 0, (X-Column) * (X-C) <= 0, (U-Column) * (U-C) <= 0.
see(Cell) :- rival_words(Cell, Harm).
see(Thing) :- harmful_cover(Cell, Other, _, _), harm_sees(Other, Thing).
see(cell(Other)) :- in_range(Other, Cell), printed(cell(Other), _).
see(Border) :- box_holds(Box, Cell), first_spoiler(Box, Border).

% One of a clue's last two boxes may push other clues onto cells that a third one needs.
tried_box(Source, Box) :- open_boxes(Source, 2), open_box(Source, Box), not first_harm(Source, _, _).
box_presses(Source, Box, Other) :- tried_box(Source, Box), box_holds(Box, Cell), may_cover(Other, Cell), Other != Source.
box_leaves(Source, Box, Other, Each) :- box_presses(Source, Box, Other), open_box(Other, Each), not boxes_clash(Box, Each).
box_pushes(Source, Box, Other, Cell) :- box_leaves(Source, Box, Other, One), box_holds(One, Cell), not surely_covers(Other, Cell),
    box_holds(Each, Cell) : box_leaves(Source, Box, Other, Each).
push_spoils(Source, Box, Third, Each, (Other, Cell)) :- box_pushes(Source, Box, Other, Cell), box_holds(Each, Cell), open_box(Third, Each), Third != Other, Third != Source,
    not boxes_clash(Box, Each).
push_starves(Source, Box, Third) :- push_spoils(Source, Box, Third, _, _), push_spoils(Source, Box, Third, Each, _) : open_box(Third, Each), not boxes_clash(Box, Each).
first_starved(Source, Box, Third) :- push_starves(Source, Box, _), Third = #min { Each : push_starves(Source, Box, Each) }.
told_push(Source, Other, Cell) :- first_starved(Source, Box, Third), push_spoils(Source, Box, Third, Each, _), (Other, Cell) = #min { Push : push_spoils(Source, Box, Third, Each, Push) }.
knock_on(Source, Box, Kept, Clue, Victim) :- first_starved(Source, Box, Third), open_box(Source, Kept), Kept != Box, box_owner(Source, Clue), box_owner(Third, Victim).

% Knock-on (5): {~Source} {Clue} has room for two rectangles. With the one from {From} to {To}, {Push...}. That would leave no room for {Victim}.
% So it takes the other, from {First} to {Last}.{~Mark...}
so(Border) :- knock_on(Source, (From, To), (First, Last), Clue, Victim), box_side((First, Last), Border, outer).
so_not(Border) :- knock_on(Source, (From, To), (First, Last), Clue, Victim), box_side((First, Last), Border, inner).
see(Other) :- told_push(Source, Other, Mark), box_owner(Other, Name), Push = words(Name, "would have to cover", Mark).
see(Thing) :- told_push(Source, Other, _), owner_sees(Other, Thing).
see(Thing) :- first_starved(Source, _, Third), owner_sees((Source; Third), Thing).
