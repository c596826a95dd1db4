% The shading among a clue's cells.
% Out: shaded_count(Clue, Count); first_shaded(Clue, Index); run_of(Clue, Index, Length), for each run of shaded cells,
%      by its first; run_count(Clue, Runs); longest_run_of(Clue, Length), which is 0 if there is none.

#include "../tallies.lp".
#include "cells.lp".

tally_cell(shaded_in(Clue), Cell) :- uses(Key, shaded_count), claim(Key, Clue), in_clue(Clue, Cell).
tally_asked(shaded_in(Clue), 0..Cells) :- uses(Key, shaded_count), claim(Key, Clue), Cells = { in_clue(Clue, Cell) }.
tally_on(shaded_in(Clue), Cell) :- tally_cell(shaded_in(Clue), Cell), shaded(Cell).
shaded_count(Clue, Count) :- tally_is(shaded_in(Clue), Count).

uses(Key, run_of) :- uses(Key, (first_shaded; run_count; longest_run_of)).
shaded_at(Clue, Index) :- uses(Key, run_of), claim(Key, Clue), cell_of(Clue, Index, Cell), shaded(Cell).
first_shaded(Clue, Index) :- shaded_at(Clue, Index), not shaded_at(Clue, Before) : Before = 1..Index-1.

% A hole between two cells of a line parts their runs.
run_goes_on(Clue, Index) :- shaded_at(Clue, Index-1), shaded_at(Clue, Index), not hole_before(Clue, Index).
hole_before(Clue, Step) :- Clue = (Sight; outside(_, Sight)), claim(_, Clue), sight_meets(Sight, Step, Place), hole(Place).
#defined sight_meets/3.

run_reaches(Clue, Index, 1) :- shaded_at(Clue, Index), not run_goes_on(Clue, Index).
run_reaches(Clue, Index, Length+1) :- run_reaches(Clue, Index, Length), run_goes_on(Clue, Index+Length).
run_of(Clue, Index, Length) :- run_reaches(Clue, Index, Length), not run_goes_on(Clue, Index+Length).
run_count(Clue, Runs) :- uses(Key, run_count), claim(Key, Clue), Runs = { run_reaches(Clue, _, 1) }.
longest_run_of(Clue, Length) :- uses(Key, longest_run_of), claim(Key, Clue), Length = #max { 0; Own : run_reaches(Clue, _, Own) }.

#program diagnose.

% Techniques ask whether a key's number is that of its shaded cells.
doubt(no_shaded_count(Key)) :- uses(Key, shaded_count), claim(Key, Clue), holds(Clue, Count), not shaded_count(Clue, Count).
