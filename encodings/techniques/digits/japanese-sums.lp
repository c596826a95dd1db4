% A span is the cells that the run of one number might take, by its first step and its length. A set has one bit for each digit.

#include "../lib/digit/units.lp".
#include "../lib/digit/ways.lp".

unit_cell(row(Row), (Row, Column); column(Column), (Row, Column)) :- cell((Row, Column)).
japanese_cell(Clue, Step, Cell) :- given(Clue, _), not modified_clue(Clue), not digit(11), digit(2), run_step(Clue, Step, Cell).
japanese_entry(Clue, Index, Sum) :- japanese_cell(Clue, 1, _), given(Clue, List), list_entry(List, Index, Sum), Sum != 0.
japanese_runs(Clue, Runs) :- japanese_cell(Clue, 1, _), Runs = #count { Index : japanese_entry(Clue, Index, _) }.
japanese_steps(Clue, Step) :- japanese_cell(Clue, Step, _), not japanese_cell(Clue, Step+1, _).
covers(Clue, Cell) :- japanese_cell(Clue, _, Cell), cell(Cell).

japanese_grown(1, Digit, 2**Digit, Digit, Digit) :- digit(Digit), not digit(11).
japanese_grown(Size+1, Total+Digit, Set + 2**Digit, Digit, words(Words, "+", Digit)) :- japanese_grown(Size, Total, Set, Last, Words), digit(Digit), Digit > Last.
japanese_set(Total, Size, Set) :- japanese_grown(Size, Total, Set, _, _), japanese_entry(_, _, Total).
japanese_size(Total, Size) :- japanese_set(Total, Size, _).
japanese_size(hidden, Size) :- digit(Size).
japanese_range(Sum, Least, Most) :- japanese_size(Sum, _), Least = #min { Size : japanese_size(Sum, Size) }, Most = #max { Size : japanese_size(Sum, Size) }.
japanese_length(Sum, Least) :- japanese_range(Sum, Least, Least).
japanese_length(Sum, words(Least, "to", Most)) :- japanese_range(Sum, Least, Most), Least < Most.
japanese_spelled(Clue, 1, words("a run of", Length)) :- japanese_entry(Clue, 1, Sum), japanese_length(Sum, Length).
japanese_spelled(Clue, Index+1, words(Words, "and then one of", Length)) :- japanese_spelled(Clue, Index, Words), japanese_entry(Clue, Index+1, Sum), japanese_length(Sum, Length).
japanese_words(Clue, words(Words, "in length")) :- japanese_runs(Clue, Runs), japanese_spelled(Clue, Runs, Words).
japanese_words(Clue, "no run at all") :- japanese_runs(Clue, 0).
called(run_set(Set), Words) :- japanese_grown(_, _, Set, _, Words).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Digit)) :- printed(cell(Cell), Digit).

japanese_on(Clue) :- printed(Clue, _), japanese_cell(Clue, _, Cell), unsure(value(Cell, _)).
japanese_filled(Clue, Step) :- japanese_on(Clue), japanese_cell(Clue, Step, Cell), never(empty(Cell)).
japanese_usable(Clue, Step) :- japanese_on(Clue), japanese_cell(Clue, Step, Cell), digit_place(Cell), not sure(empty(Cell)).
japanese_span(Clue, Index, Start, Size) :- japanese_entry(Clue, Index, Sum), japanese_size(Sum, Size), japanese_usable(Clue, Start),
    not japanese_filled(Clue, Start+Size), japanese_usable(Clue, Step) : Step = Start..Start+Size-1.

% The line is walked from both ends: a gap is a place from which the runs from Index on may follow.
japanese_gap(Clue, 1, 1) :- japanese_on(Clue).
japanese_gap(Clue, Index, Step+1) :- japanese_gap(Clue, Index, Step), japanese_cell(Clue, Step, _), not japanese_filled(Clue, Step).
japanese_gap(Clue, Index+1, Start+Size+1) :- japanese_gap(Clue, Index, Start), japanese_span(Clue, Index, Start, Size).
japanese_open(Clue, Runs+1, Step) :- japanese_gap(Clue, Runs+1, Step), japanese_runs(Clue, Runs), japanese_steps(Clue, Steps), Step > Steps.
japanese_skips(Clue, Index, Step) :- japanese_open(Clue, Index, Step+1), japanese_gap(Clue, Index, Step), japanese_cell(Clue, Step, _), not japanese_filled(Clue, Step).
japanese_lies(Clue, Index, Start, Size) :- japanese_span(Clue, Index, Start, Size), japanese_gap(Clue, Index, Start), japanese_open(Clue, Index+1, Start+Size+1).
japanese_open(Clue, Index, Step) :- japanese_skips(Clue, Index, Step).
japanese_open(Clue, Index, Start) :- japanese_lies(Clue, Index, Start, _).
japanese_blank(Clue, Step) :- japanese_skips(Clue, _, Step).
japanese_blank(Clue, Start+Size) :- japanese_lies(Clue, _, Start, Size).
japanese_in(Clue, Index, Start..Start+Size-1) :- japanese_lies(Clue, Index, Start, Size).

% Room for the runs (2): {Clue} takes {Sizes}. Wherever that lies, {so}.
so(empty(Cell)) :- japanese_on(Clue), japanese_cell(Clue, Step, Cell), not japanese_in(Clue, _, Step), japanese_words(Clue, Sizes).
so_not(empty(Cell)) :- japanese_on(Clue), japanese_cell(Clue, Step, Cell), not japanese_blank(Clue, Step), japanese_words(Clue, Sizes).
see(empty(Cell)) :- japanese_cell(Clue, _, Cell).

japanese_placed(Clue, Step, Digit) :- japanese_on(Clue), japanese_cell(Clue, Step, Cell), sure(value(Cell, Digit)).
japanese_mask(Clue, Start, Size, Inside, Placed) :- japanese_lies(Clue, _, Start, Size),
    Inside = #sum { 2**Digit : japanese_placed(Clue, Step, Digit), Start <= Step < Start+Size }, Placed = #sum { 2**Digit : japanese_placed(Clue, _, Digit) }.
japanese_way(Clue, Index, Start, Size, Set) :- japanese_lies(Clue, Index, Start, Size), japanese_entry(Clue, Index, Sum), japanese_set(Sum, Size, Set),
    japanese_mask(Clue, Start, Size, Inside, Placed), Set & Placed = Inside.
japanese_fit(Clue, Step, Digit) :- japanese_way(Clue, _, Start, Size, Set), digit(Digit), Set & 2**Digit != 0, Step = Start..Start+Size-1.
japanese_fit(Clue, Step, Digit) :- japanese_in(Clue, Index, Step), japanese_entry(Clue, Index, hidden), digit(Digit).
japanese_misfit(Clue, Step, Cell, Digit) :- japanese_in(Clue, _, Step), japanese_cell(Clue, Step, Cell), unsure(value(Cell, Digit)), not japanese_fit(Clue, Step, Digit).

% Digits of a run (3): By {Clue} and what is filled in, {Cell} can only be part of {Way...or}. So {so}.
so_not(value(Cell, Digit)) :- japanese_misfit(Clue, Step, Cell, Digit), japanese_fit(Clue, Step, _).
see(Way) :- japanese_cell(Clue, Step, Cell), japanese_way(Clue, _, Start, Size, Set), Start <= Step < Start+Size, Way = run_set(Set).
see(empty(Other)) :- japanese_cell(Clue, _, Other).

% No run left (3): With the digits that its line already has, no sum of {Clue} can reach {Cell...or}. So {so}.
so(empty(Cell)) :- japanese_misfit(Clue, Step, Cell, _), not japanese_fit(Clue, Step, _).
see(empty(Other)) :- japanese_cell(Clue, _, Other).

% A state has the run that is open or comes next, the digits so far, and what that run still lacks, or `gap`.
japanese_trial(Clue) :- japanese_on(Clue), not japanese_entry(Clue, _, hidden), cell(Cell) : japanese_cell(Clue, _, Cell);
    #count { Cell, Digit : japanese_cell(Clue, _, Cell), unsure(value(Cell, Digit)) } <= 40.
way_cell(runs(Clue), Step, Cell) :- japanese_trial(Clue), japanese_cell(Clue, Step, Cell).
way_clue(runs(Clue), Clue) :- japanese_trial(Clue).
way_state(runs(Clue), 1, (1, 0, gap)) :- japanese_trial(Clue).
way_end(runs(Clue), State) :- japanese_runs(Clue, Runs), way_state(runs(Clue), _, (_, Used, _)), State = (Runs+1, Used, gap; Runs, Used, 0).
japanese_lacks(Clue, Step, (Index, Used, gap), Sum) :- way_state(runs(Clue), Step, (Index, Used, gap)), japanese_entry(Clue, Index, Sum).
japanese_lacks(Clue, Step, (Index, Used, Rest), Rest) :- way_state(runs(Clue), Step, (Index, Used, Rest)), Rest != gap.
way_move(runs(Clue), Step, (Index, Used, Own), value(Cell, Digit), (Index, Used + 2**Digit, Rest - Digit)) :- japanese_lacks(Clue, Step, (Index, Used, Own), Rest),
    japanese_in(Clue, Index, Step), japanese_cell(Clue, Step, Cell), may(value(Cell, Digit)), Digit <= Rest, Used & 2**Digit = 0.
way_move(runs(Clue), Step, (Index, Used, gap), empty(Cell), (Index, Used, gap)) :- way_state(runs(Clue), Step, (Index, Used, gap)), japanese_cell(Clue, Step, Cell), may(empty(Cell)).
way_move(runs(Clue), Step, (Index, Used, 0), empty(Cell), (Index+1, Used, gap)) :- way_state(runs(Clue), Step, (Index, Used, 0)), japanese_cell(Clue, Step, Cell), may(empty(Cell)).
