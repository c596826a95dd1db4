%* genre
generate: {min: 5, max: 14, always: [grid]}
*%

#program layout.

% The top row and left column are black. The rest looks the same after a half turn, and nearly a third is black.
% Where the whole grid is to look so, the bottom row and right column are black too.
#defined _turned/2.
rim((Row, Column)) :- cell((Row, Column)), 1 { not cell((Row-1, Column)); not cell((Row, Column-1)) }.
rim(Other) :- rim(Cell), _turned(Cell, Other).
inner(Cell) :- cell(Cell), not rim(Cell).
{ blank(Cell) } :- inner(Cell).
marked(Cell, wall) :- cell(Cell), not blank(Cell).
:- plain_board, not _turned(_, _), blank((Row, Column)), size(Rows, Columns), not blank((Rows+2-Row, Columns+2-Column)).
:- Inner = { inner(Cell) }, Share = #min { 66; 50 : hole(_) }, not Inner*Share/100 { blank(Cell) } Inner*74/100.

% Runs have two to seven cells, and no line is all black.
:- blank((Row, Column)), not blank((Row, Column-1)), not blank((Row, Column+1)).
:- blank((Row, Column)), not blank((Row-1, Column)), not blank((Row+1, Column)).
:- inner((Row, Column)), blank((Row, Column+Step)) : Step = 0..7.
:- inner((Row, Column)), blank((Row+Step, Column)) : Step = 0..7.
:- plain_board, inner((Row, 2)), not blank((Row, _)).
:- plain_board, inner((2, Column)), not blank((_, Column)).

% Wide white blocks leave too many ways to trade digits.
:- inner((Row, Column)), blank((Row+Down, Column+Right)) : Down = 0..2, Right = 0..3.
:- inner((Row, Column)), blank((Row+Down, Column+Right)) : Down = 0..3, Right = 0..2.

% Black cells form no wide blocks either.
:- plain_board, inner((Row, Column)), inner((Row+1, Column+2)), not blank((Row+Down, Column+Right)) : Down = 0..1, Right = 0..2.
:- plain_board, inner((Row, Column)), inner((Row+2, Column+1)), not blank((Row+Down, Column+Right)) : Down = 0..2, Right = 0..1.

% The white cells are connected.
joined(Cell) :- blank(Cell), not blank(Before) : inner(Before), Before < Cell.
joined(Other) :- joined(Cell), adjacent(Cell, Other), blank(Other).
:- blank(Cell), not joined(Cell).

% Cages go round the black cells.
patch_hole(Cell) :- marked(Cell, wall).

#program generate.

% Random digits are almost never the only ones with their sums. So each cell lies in a run whose sum has few sets of digits.
#defined _aimed/1.
leeway(0..1).
leeway(2) :- _aimed((hard; extreme)).
tight(Run) :- run(Run), sum_range(Run, Least, Most), leeway(Off), adds_up(Run, (Least+Off; Most-Off)).
:- white(Cell), not tight(Run) : in_run(Run, Cell).

% Two cells of a run can trade an amount if the first may gain it and the second lose it.
amount(-8..-1; 1..8).
mate(Run, Cell, Other) :- in_run(Run, Cell), in_run(Run, Other), Cell != Other.
can_gain(Run, Cell, New-Old) :- in_run(Run, Cell), value(Cell, Old), digit(New), New != Old, not has_digit(Run, New).
can_trade(Cell, Other, Amount) :- mate(Run, Cell, Other), can_gain(Run, Cell, Amount), can_gain(Run, Other, -Amount).
can_trade(Cell, Other, Second-First) :- mate(_, Cell, Other), value(Cell, First), value(Other, Second), First != Second.

% A ring of such trades is the usual way to a second solution, so every chain of them must end.
no_trade(Cell, Other, Amount) :- mate(_, Cell, Other), amount(Amount), not can_trade(Cell, Other, Amount).
no_trade(Cell, Other, Amount) :- mate(_, Cell, Other), stuck(Other, -Amount).
stuck(Cell, Amount) :- in_run(Run, Cell), amount(Amount), no_trade(Cell, Other, Amount) : mate(Run, Cell, Other).
:- white(Cell), amount(Amount), not stuck(Cell, Amount).
