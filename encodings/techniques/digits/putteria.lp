clashes(Cell, Other) :- beside(Cell, Other).
clashes(Cell, Other) :- beside(Other, Cell).
clashes(Cell, Other) :- number_for(Cell, Size), in_line(Cell, Line), in_line(Other, Line), number_for(Other, Size), Cell != Other.

#program technique.

% Given (0): The page shows it.
so(value(Cell, Size)) :- printed(cell(Cell), Size).
so_not(value(Cell, Size)) :- printed(cell(Cell), cross), number_for(Cell, Size).

spot(Region, Cell) :- region(Cell, Region), may(value(Cell, _)).
open_region(Region) :- region(Cell, Region), unsure(value(Cell, _)).

% Around a number (1): The {Size} at {Cell} is the only number of its region, has none beside it, and does not repeat in a line. So {so}.
so_not(value(Other, Own)) :- sure(value(Cell, Size)), clashes(Cell, Other), number_for(Other, Own).
so_not(value(Other, Size)) :- sure(value(Cell, Size)), region(Cell, Region), region(Other, Region), Other != Cell.

% Only cell (1): {Area} needs its {Size}, and only {Cell} can take it.
so(value(Cell, Size)) :- spot(Region, Cell), number_for(Cell, Size), Area = region(Region), Other = Cell : spot(Region, Other).
see(value(Other, Size)) :- Area = region(Region), region(Other, Region).

first_spot(Region, First) :- open_region(Region), First = #min { Cell : spot(Region, Cell) }.

% No place left (3): {Area} has its number in {Spot...or}. Each of these would be beside a number in {Cell...or}, or in a line with its equal. So {so}.
so_not(value(Cell, Size)) :- first_spot(Region, First), clashes(First, Cell), not region(Cell, Region), number_for(Cell, Size), Area = region(Region),
    clashes(Each, Cell) : spot(Region, Each).
see(spot) :- Area = region(Region), spot(Region, Spot).
see(value(Other, Size)) :- Area = region(Region), region(Other, Region), number_for(Other, Size).

spot_line(Region, row, row(Row); Region, column, column(Column)) :- open_region(Region), spot(Region, (Row, Column)), in_line((Row, Column), column(Column)).
within_lines(Region, Size, Line, Next) :- spot_line(Region, Kind, Line), spot_line(Region, Kind, Next), Line < Next, region_size(Region, Size),
    #count { Each : spot_line(Region, Kind, Each) } = 2.

% Two lines taken (4): {Area} and {Rival} each have their {Size} in {Line} or {Next}, and so use up both. Then {so}.
so_not(value(Cell, Size)) :- within_lines(Region, Size, Line, Next), within_lines(Other, Size, Line, Next), Region < Other, Area = region(Region), Rival = region(Other),
    in_line(Cell, (Line; Next)), not region(Cell, Region), not region(Cell, Other).
see(value(Cell, Size)) :- region(Region) = (Area; Rival), region(Cell, Region).
