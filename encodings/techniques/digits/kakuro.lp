sum_named(Run) :- run(Run).
kakuro_sum(run(Cell, down), Down, (Down, Across); run(Cell, across), Across, (Down, Across)) :- given(cell(Cell), (Down, Across)), not modified_clue(cell(Cell)).
sum_clue(run(Cell, Way), Total, cell(Cell), Value) :- kakuro_sum(run(Cell, Way), Total, Value), Total != none.

kakuro_start(Run, Way, First) :- run(Run), Run = run(_, Way), First = #min { Cell : in_run(Run, Cell) }.
called(Run, words("the", Total, Way, "from", First)) :- kakuro_start(Run, Way, First), sum_clue(Run, Total, _, _).
called(Run, words("the run", Way, "from", First)) :- kakuro_start(Run, Way, First), not sum_clue(Run, _, _, _).
kakuro_crossing(run(Left, across), Cell, run(Top, down)) :- in_run(run(Left, across), Cell), in_run(run(Top, down), Cell).

#program technique.

% White cells are filled (0): Each white cell holds a digit.
so_not(empty(Cell)) :- white(Cell).

kakuro_common(Cell, Across, Down, Digit) :- sum_way_digit(Across, Digit), kakuro_crossing(Across, Cell, Down), sum_way_digit(Down, Digit), unsure(value(Cell, _)).
kakuro_single(Cell, Across, Down) :- kakuro_common(Cell, Across, Down, _), #count { Digit : kakuro_common(Cell, Across, Down, Digit) } = 1.
kakuro_only(Cell, Digit, Across, Clue, Down, Other) :- kakuro_single(Cell, Across, Down), kakuro_common(Cell, Across, Down, Digit), sum_on(Across, Clue, _), sum_on(Down, Other, _).

% Crossing sums (1): {Across}{~Clue} still needs {Way...or}, and {Down}{~Other} needs {Second...or}. Only the {Digit} is in both, so {so}.
so(value(Cell, Digit)) :- kakuro_only(Cell, Digit, Across, Clue, Down, Other).
see(Way) :- sum_way(Across, Set), Way = set(Set).
see(Second) :- sum_way(Down, Set), Second = set(Set).
see(empty(Filled)) :- sum_cell((Across; Down), Filled).
