quota_cell(column(Column), (Row, Column)) :- cell((Row, Column)).
lies_beyond((Row, Column), "below", (Other, Column); (Other, Column), "above", (Row, Column)) :-
    size(Rows, Columns), Row = 1..Rows, Column = 1..Columns, Other = Row+1..Rows.
other_side("below", "above"; "above", "below").

#program technique.

quota(column(1..Columns), Rows/2) :- size(Rows, Columns).

hollow(Cell, Top, Bottom) :- block_sure(Region, Top), block_sure(Region, Bottom), lies_beyond(Top, "below", Cell), lies_beyond(Cell, "below", Bottom).

% No hollow stone (2): {Top} and {Bottom} belong to one stone. A gap between them would still be there after the fall, so {so}.
so(shaded(Cell)) :- hollow(Cell, Top, Bottom).
see(shaded(Top; Bottom)).

% How many unshaded cells a shaded one has on one side. Its column has half of the rows in all.
gaps_known(Cell, Side, Sure, Possible) :- may(shaded(Cell)), other_side(Side, _),
    Sure = #count { Other : lies_beyond(Cell, Side, Other), not may(shaded(Other)) },
    Possible = #count { Other : lies_beyond(Cell, Side, Other), not sure(shaded(Other)) }.
gaps_range(Cell, Side, Least, Most) :- gaps_known(Cell, Side, Sure, Possible), other_side(Side, Far), gaps_known(Cell, Far, FarSure, FarPossible),
    size(Rows, _), Least = #max { Sure; Rows/2 - FarPossible }, Most = #min { Possible; Rows/2 - FarSure }.
stone_mates(Cell, Other) :- side_by_side(Cell, Other), sure(shaded(Cell)), sure(shaded(Other)).
stone_mates(Cell, Other) :- block_sure(Region, Cell), block_sure(Region, Other), Cell != Other.
column_of((Row, Column), column(Column)) :- cell((Row, Column)).

% Equal fall (3): {Cell} and {Other} belong to one stone, so they have equally many unshaded cells {Side} them. Half of each column is unshaded, which allows {Other} at most {Most}. {Cell} has so many already, so {so}.
so(shaded(Own)) :- stone_mates(Cell, Other), gaps_range(Other, Side, _, Most), gaps_known(Cell, Side, Most, _), lies_beyond(Cell, Side, Own).
see(Column) :- column_of((Cell; Other), Column).

% Room to fall (3): {Cell} and {Other} belong to one stone, so they have equally many unshaded cells {Side} them. Half of each column is unshaded, which gives {Other} at least {Least}. {Cell} has room for just so many, so {so}.
so_not(shaded(Own)) :- stone_mates(Cell, Other), gaps_range(Other, Side, Least, _), gaps_known(Cell, Side, _, Least), lies_beyond(Cell, Side, Own).
see(Column) :- column_of((Cell; Other), Column).

falls_apart(Cell, Other) :- side_by_side(Cell, Other), gaps_range(Cell, "below", Least, _), gaps_range(Other, "below", _, Most), Least > Most.
falls_apart(Cell, Other) :- falls_apart(Other, Cell).

% Unequal fall (3): A shaded cell in {Other} would join the stone of {Cell}, but their columns cannot have equally many unshaded cells below them. So {so}.
so_not(shaded(Other)) :- falls_apart(Cell, Other), sure(shaded(Cell)).
see(Column) :- column_of((Cell; Other), Column).

way_flaw(Way, "leave a hollow in the stone") :- block_has(Way, (Row, Column)), not block_has(Way, (Row+1, Column)), block_has(Way, (Lower, Column)), Lower > Row.

way_column(Way, Column) :- few_ways(_, Way), block_has(Way, Cell), column_of(Cell, Column).
way_column(Way, Column) :- few_ways(_, Way), way_off(Way, Cell), column_of(Cell, Column).
way_upsets(Way, words("shade more than half of", Column), Column) :-
    way_column(Way, Column), quota_need(Column, Need), #count { Cell : way_on(Way, Cell), column_of(Cell, Column) } > Need.
way_upsets(Way, words("leave less than half of", Column, "to shade"), Column) :-
    way_column(Way, Column), quota_need(Column, Need), quota_room(Column, Room), #count { Cell : way_off(Way, Cell), column_of(Cell, Column) } > Room - Need.
way_fault(Way, Why) :- way_upsets(Way, Why, _).
fault_rests(Way, Why, Column) :- way_upsets(Way, Why, Column).
