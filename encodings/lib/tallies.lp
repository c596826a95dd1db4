% How many of some cells count.
% In:  tally_cell(Tally, Cell) and tally_asked(Tally, Count), both facts; tally_on(Tally, Cell), for each cell that counts.
% Out: tally_is(Tally, Count), for the counts that are asked.

#defined tally_cell/2.  #defined tally_asked/2.  #defined tally_on/2.

tally_is(Tally, Count) :- tally_asked(Tally, Count), not tally_runs(Tally, _, _, _), Count { tally_on(Tally, Cell) } Count.

% For speed: clingo keeps a count whole, and cannot learn "at most five in the first three rows". So a large one runs cell
% by cell instead, unless that would take longer to ground than to solve.
tally_size(Tally, Cells) :- tally_asked(Tally, _), Cells = { tally_cell(Tally, Cell) }.
tally_runs(Tally, Cells, Least, Most) :- tally_size(Tally, Cells), Cells >= 16,
    Least = #min { Count : tally_asked(Tally, Count) }, Most = #max { Count : tally_asked(Tally, Count) }, 4 <= Most <= 40000 / Cells.
tally_step(Tally, Index, Cell) :- tally_runs(Tally, _, _, _), tally_cell(Tally, Cell), Index = { tally_cell(Tally, Other) : Other <= Cell }.

tally_reaches(Tally, 0, 0) :- tally_runs(Tally, _, _, _).
tally_reaches(Tally, Index, Count) :- tally_reaches(Tally, Index-1, Count), tally_runs(Tally, Cells, Least, _), Index <= Cells,
    Count + Cells - Index >= Least.
tally_reaches(Tally, Index, Count+1) :- tally_reaches(Tally, Index-1, Count), tally_step(Tally, Index, Cell), tally_on(Tally, Cell),
    tally_runs(Tally, _, _, Most), Count <= Most.
tally_is(Tally, Count) :- tally_asked(Tally, Count), tally_runs(Tally, Cells, _, _),
    tally_reaches(Tally, Cells, Count), not tally_reaches(Tally, Cells, Count+1).
