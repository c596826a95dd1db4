% What experts see in the candidates of units.lp.
% In: lines_cross(Line, Cross, Cell), for the two units that are a cell's row and column, in both orders.

#program technique.

few_options(Unit, Cell) :- digit_options(Cell, 2..3), unit_cell(Unit, Cell), unit_candidate(Unit, Symbol, Cell) : unsure(value(Cell, Symbol)).
naked_triple(Unit, First, Second, Third) :- few_options(Unit, First), few_options(Unit, Second), First < Second, few_options(Unit, Third), Second < Third,
    #count { Symbol : unsure(value((First; Second; Third), Symbol)) } = 3.

% Naked triple (5): {First}, {Second} and {Third} can only be {Symbol...or}, so they use up all three in {Unit}. Then {so}.
so_not(value(Rest, Used)) :- naked_triple(Unit, First, Second, Third), unsure(value(Own, Used)), Own = (First; Second; Third),
    unit_cell(Unit, Rest), Rest != First, Rest != Second, Rest != Third.
see(Own) :- Own = (First; Second; Third), unsure(value(Own, Symbol)).

few_spots(Unit, Symbol) :- unit_spots(Unit, Symbol, 2..3).
hidden_triple(Unit, Low, Middle, High) :- few_spots(Unit, Low), few_spots(Unit, Middle), Low < Middle, few_spots(Unit, High), Middle < High,
    #count { Cell : unit_spot(Unit, (Low; Middle; High), Cell) } = 3.
hidden_triple_cell(Unit, Low, Middle, High, Cell) :- hidden_triple(Unit, Low, Middle, High), unit_spot(Unit, (Low; Middle; High), Cell).

% Hidden triple (5): In {Unit}, the {Low}, the {Middle} and the {High} fit only in {Cell...}, so they fill those three. Then {so}.
so_not(value(Own, Symbol)) :- hidden_triple_cell(Unit, Low, Middle, High, Own), unsure(value(Own, Symbol)), Symbol != Low, Symbol != Middle, Symbol != High.
so_not(empty(Own)) :- hidden_triple_cell(Unit, Low, Middle, High, Own).
see(value(Cell, Low)) :- hidden_triple_cell(Unit, Low, Middle, High, Cell), unsure(value(Cell, Low)).
see(value(Cell, Middle)) :- hidden_triple_cell(Unit, Low, Middle, High, Cell), unsure(value(Cell, Middle)).
see(value(Cell, High)) :- hidden_triple_cell(Unit, Low, Middle, High, Cell), unsure(value(Cell, High)).
see(value(Rest, (Low; Middle; High))) :- unit_cell(Unit, Rest), not hidden_triple_cell(Unit, Low, Middle, High, Rest).

fish_line(Line, Symbol, Cross) :- few_spots(Line, Symbol), unit_spot(Line, Symbol, Cell), lines_cross(Line, Cross, Cell),
    lines_cross(Line, _, Other) : unit_spot(Line, Symbol, Other).
fish_lines(Symbol, Line, Other) :- fish_line(Line, Symbol, Cross), fish_line(Other, Symbol, Cross), Line != Other.
x_wing(Symbol, First, Second) :- fish_lines(Symbol, First, Second), First < Second, #count { Cross : fish_line((First; Second), Symbol, Cross) } = 2.

% X-wing (5): In {First} and {Second}, the {Symbol} fits only in {Cross...}. So these two have their {Symbol}s there, and {so}.
so_not(value(Rest, Symbol)) :- x_wing(Symbol, First, Second), fish_line(First, Symbol, Own), unit_candidate(Own, Symbol, Rest),
    not unit_cell(First, Rest), not unit_cell(Second, Rest).
see(value(Cell, Symbol)) :- fish_line(First, Symbol, Cross), unit_cell((First; Second), Cell), not unsure(value(Cell, Symbol)).
see(value(Cell, Symbol)) :- fish_line(First, Symbol, Cross), lines_cross(First, Cross, Cell).

swordfish(Symbol, First, Second, Third) :- fish_lines(Symbol, First, Second), fish_lines(Symbol, First, Third), First < Second < Third,
    not x_wing(Symbol, First, Second), not x_wing(Symbol, First, Third), not x_wing(Symbol, Second, Third),
    #count { Cross : fish_line((First; Second; Third), Symbol, Cross) } = 3.

% Swordfish (5): In {First}, {Second} and {Third}, the {Symbol} fits only in {Cross...}. So these three have their {Symbol}s there, and {so}.
so_not(value(Rest, Symbol)) :- swordfish(Symbol, First, Second, Third), fish_line((First; Second; Third), Symbol, Own),
    unit_candidate(Own, Symbol, Rest), not unit_cell(First, Rest), not unit_cell(Second, Rest), not unit_cell(Third, Rest).
see(value(Cell, Symbol)) :- Line = (First; Second; Third), fish_line(Line, Symbol, Cross), lines_cross(Line, Cross, Cell).
see(value(Cell, Symbol)) :- unit_cell((First; Second; Third), Cell), not unsure(value(Cell, Symbol)).

either_spot(Unit, Symbol, Cell, Partner; Unit, Symbol, Partner, Cell) :- two_spots(Unit, Symbol, Cell, Partner).

% Two pairs of places (5): The {Symbol} of {Unit} is in {End} or {Near}, and that of {Other} in {Next} or {Far}. {Near} and {Next} cannot
% both be {Symbol}, so {End} or {Far} is. Any {Symbol} in {Rest...or} would clash with either, so {so}.
so_not(value(Rest, Symbol)) :- either_spot(Unit, Symbol, End, Near), digit_clash(Near, Next, Symbol), Next != End,
    either_spot(Other, Symbol, Next, Far), End < Far, Far != Near, digit_clash(End, Rest, Symbol), digit_clash(Far, Rest, Symbol),
    Rest != Near, Rest != Next, not x_wing(Symbol, Unit, Other), not x_wing(Symbol, Other, Unit).
see(value(Cell, Symbol)) :- unit_cell((Unit; Other), Cell), not unsure(value(Cell, Symbol)).

either_option(Cell, Low, High; Cell, High, Low) :- two_options(Cell, Low, High).
wing(Pivot, Symbol, Wing, Shared) :- either_option(Wing, Symbol, Shared), digit_clash(Wing, Pivot, Symbol), digit_options(Pivot, 2..3).

% XY-wing (5): {Pivot} is {Low} or {High}. If it is {Low}, {Wing} is {Shared}, and if it is {High}, {Other} is {Shared}.
% Any {Shared} in {Rest...or} would clash with either, so {so}.
so_not(value(Rest, Shared)) :- two_options(Pivot, Low, High), wing(Pivot, Low, Wing, Shared), wing(Pivot, High, Other, Shared),
    digit_clash(Wing, Rest, Shared), digit_clash(Other, Rest, Shared).
see(Pivot; Wing; Other).

% XYZ-wing (5): {Pivot} is {Low}, {High} or {Shared}. If it is {Low}, {Wing} is {Shared}, and if it is {High}, {Other} is {Shared}. So one of the
% three cells is {Shared}. Any {Shared} in {Rest...or} would clash with each, so {so}.
so_not(value(Rest, Shared)) :- digit_options(Pivot, 3), wing(Pivot, Low, Wing, Shared), wing(Pivot, High, Other, Shared), Low < High,
    digit_clash(Pivot, Rest, Shared), digit_clash(Wing, Rest, Shared), digit_clash(Other, Rest, Shared).
see(Pivot; Wing; Other).

% W-wing (5): {Wing} and {Other} can each only be {Symbol} or {Shared}. The {Symbol} of {Unit} is in {Near}, which leaves {Wing} the {Shared},
% or in {Next}, which leaves {Other} the {Shared}. Any {Shared} in {Rest...or} would clash with either, so {so}.
so_not(value(Rest, Shared)) :- either_option(Wing, Symbol, Shared), either_option(Other, Symbol, Shared), Wing < Other,
    digit_clash(Wing, Near, Symbol), either_spot(Unit, Symbol, Near, Next), digit_clash(Other, Next, Symbol), Near != Other, Next != Wing,
    digit_clash(Wing, Rest, Shared), digit_clash(Other, Rest, Shared).
see(Wing; Other).
see(value(Cell, Symbol)) :- unit_cell(Unit, Cell), Cell != Near, Cell != Next.
