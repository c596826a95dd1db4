#include "../lib/ways.lp".

% A way to shade a ring is a number, with one bit for each step.
ring_steps(Steps) :- run_steps(_, Steps).
ring_start(Bits, Step) :- ring_steps(Steps), Bits = 1..2**Steps - 2, Step = 0..Steps-1, Bits & 2**Step != 0, Bits & 2**((Step+Steps-1) \ Steps) = 0.
ring_grown(Bits, Step, 1) :- ring_start(Bits, Step).
ring_grown(Bits, Step, Length+1) :- ring_grown(Bits, Step, Length), ring_steps(Steps), Bits & 2**((Step+Length) \ Steps) != 0.
ring_run(Bits, Step, Length) :- ring_grown(Bits, Step, Length), not ring_grown(Bits, Step, Length+1).
ring_run(2**Steps - 1, 0, Steps) :- ring_steps(Steps).
ring_runs(Bits, Runs) :- ring_steps(Steps), Bits = 0..2**Steps - 1, Runs = #count { Step : ring_run(Bits, Step, _) }.

ring_wants(List, Length, Times) :- list_entry(List, _, Length), Length != hidden, Times = #count { Index : list_entry(List, Index, Length) }.
ring_lacks(List, Bits) :- ring_wants(List, Length, Times), list_length(List, Runs), ring_runs(Bits, Runs), #count { Step : ring_run(Bits, Step, Length) } < Times.
ring_fits(List, Bits) :- list_length(List, Runs), ring_runs(Bits, Runs), not ring_lacks(List, Bits).
ring_fits("?", 0) :- option(hidden_zero).
ring_bit(cell(Cell), Place, 2**(Step-1)) :- run_step(cell(Cell), Step, Place), cell(Place).

#program technique.

ring_open(Clue, Cell, Bit) :- printed(Clue, _), ring_bit(Clue, Cell, Bit), unsure(shaded(Cell)).
ring_known(Clue, Sure, Open) :- ring_open(Clue, _, _), Sure = #sum { Bit : ring_bit(Clue, Cell, Bit), sure(shaded(Cell)) },
    Open = #sum { Bit : ring_open(Clue, _, Bit) }.
ring_way(Clue, Bits) :- ring_known(Clue, Sure, Open), printed(Clue, List), ring_fits(List, Bits), Bits & ~Open = Sure.
ring_ways(Clue, Ways) :- ring_known(Clue, _, _), Ways = #count { Bits : ring_way(Clue, Bits) }.
ring_complete(Clue) :- ring_ways(Clue, 1), ring_known(Clue, Sure, _), ring_way(Clue, Sure).

% Finished ring (1): {Clue} has all its shaded cells, so {so}.
so_not(shaded(Cell)) :- ring_complete(Clue), ring_open(Clue, Cell, _).
see(shaded(Cell)) :- ring_bit(Clue, Cell, _).

% Forced ring (1): {Clue} fits into the cells round it in only one way: {so}.
so(shaded(Cell)) :- ring_ways(Clue, 1), ring_way(Clue, Bits), ring_open(Clue, Cell, Bit), Bits & Bit != 0.
so_not(shaded(Cell)) :- ring_ways(Clue, 1), not ring_complete(Clue), ring_way(Clue, Bits), ring_open(Clue, Cell, Bit), Bits & Bit = 0.
see(shaded(Cell)) :- ring_bit(Clue, Cell, _).

% Common part of a ring (2): {Clue} fits into the cells round it in {Ways} ways. In each of them, {so}.
so(shaded(Cell)) :- ring_ways(Clue, Ways), Ways > 1, ring_open(Clue, Cell, Bit), Bits & Bit != 0 : ring_way(Clue, Bits).
so_not(shaded(Cell)) :- ring_ways(Clue, Ways), Ways > 1, ring_open(Clue, Cell, Bit), Bits & Bit = 0 : ring_way(Clue, Bits).
see(shaded(Cell)) :- ring_bit(Clue, Cell, _).

way(Clue, (Clue, Bits)) :- ring_way(Clue, Bits).
way_on((Clue, Bits), Cell) :- ring_way(Clue, Bits), ring_open(Clue, Cell, Bit), Bits & Bit != 0.
way_off((Clue, Bits), Cell) :- ring_way(Clue, Bits), ring_open(Clue, Cell, Bit), Bits & Bit = 0.
ways_rest(Clue, shaded(Cell)) :- ring_known(Clue, _, _), ring_bit(Clue, Cell, _).
ways_verb(Clue, "fits") :- ring_known(Clue, _, _).

% Two clues that share cells are everyday work here, if the second has few ways.
way_fault(Way, Why) :- stranded(Way, Why, Rival), way_count(Rival, 2..4).
fault_rests(Way, Why, Thing) :- stranded_rests(Way, Why, Thing).
