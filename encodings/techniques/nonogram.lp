#include "lib/line_runs.lp".

% With nothing filled in, each run has as much play as the line has cells to spare.
least_entry(Clue, Index, Length) :- line_entry(Clue, Index, Length), not line_entry(Clue, Index, Length-1).
line_play(Clue, Steps + 1 - Packed) :- line_of(Clue, _), run_steps(Clue, Steps), Packed = #sum { Length+1, Index : least_entry(Clue, Index, Length) }.
packed_end(Clue, Index, End - 1) :- least_entry(Clue, Index, _), End = #sum { Length+1, Before : least_entry(Clue, Before, Length), Before <= Index }.
overlap_cell(Clue, Cell) :- packed_end(Clue, Index, End), least_entry(Clue, Index, Length), line_play(Clue, Play),
    Step = End-Length+1+Play..End, run_step(Clue, Step, Cell).

#program technique.

% Full line (1): With one cell between each two, the runs of {Clue} fill the whole line. So {so}.
so(shaded(Cell)) :- printed(Clue, _), line_play(Clue, 0), overlap_cell(Clue, Cell).
so_not(shaded(Cell)) :- printed(Clue, _), line_play(Clue, 0), quota_clue(Line, Clue), quota_cell(Line, Cell), not overlap_cell(Clue, Cell).

% Overlap (1): Packed tight, {Clue} leaves only {Play} [cell|cells] to spare. Push it to one end of the line, then to the other: what the same run covers both times is certain. So {so}.
so(shaded(Cell)) :- printed(Clue, _), line_play(Clue, Play), Play > 0, overlap_cell(Clue, Cell).

% A run starts and ends within these bounds.
run_bounds(Clue, State, First, LateStart, EarlyEnd, Last) :- line_live(Clue, _), run_move(Clue, State, _, _),
    First = #min { Step : run_lies(Clue, State, Step, _) }, LateStart = #max { Step : run_lies(Clue, State, Step, _) },
    EarlyEnd = #min { Step+Length-1 : run_lies(Clue, State, Step, Length) }, Last = #max { Step+Length-1 : run_lies(Clue, State, Step, Length) }.
run_covers(Clue, State, Cell) :- run_bounds(Clue, State, _, From, To, _), Step = From..To, line_open(Clue, Step, Cell).
run_is_capped(Clue, State, Cell) :- run_bounds(Clue, State, First, First, Last, Last), line_open(Clue, (First-1; Last+1), Cell).
run_gives(Clue, State) :- run_covers(Clue, State, _).
run_gives(Clue, State) :- run_is_capped(Clue, State, _).
run_name(Clue, State, words("the", Length)) :- run_gives(Clue, State), printed(Clue, List), list_entry(List, State+1, Length), Length != hidden.
run_name(Clue, State, "the ?") :- run_gives(Clue, State), printed(Clue, List), list_entry(List, State+1, hidden).
run_told(Clue, words(From, "for", Name)) :- run_name(Clue, State, Name), run_bounds(Clue, State, Step, _, _, Step), run_step(Clue, Step, From).
run_told(Clue, words(From, "to", To, "for", Name)) :- run_name(Clue, State, Name), run_bounds(Clue, State, First, _, _, Last), First < Last,
    run_step(Clue, First, From), run_step(Clue, Last, To).

% Sliding a run (2): Slide the runs of {Clue} as far each way as the known cells allow. That leaves {Run...}. So {so}.{~Line}
so(shaded(Cell)) :- run_covers(Clue, _, Cell), line_of(Clue, Line).
so_not(shaded(Cell)) :- run_is_capped(Clue, _, Cell), line_of(Clue, Line).
see(Line) :- run_told(Clue, Run).

run_range(Clue, First..Last) :- run_bounds(Clue, _, First, _, _, Last).

% Out of the runs' reach (2): Slide the runs of {Clue} as far each way as the known cells allow. None reaches {Cell...or}, so [it is|they are] not shaded.{~Line}
so_not(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_range(Clue, Step), line_of(Clue, Line).
see(Line).

% No run fits (4): A run of {Clue} through {Cell...or} would be too long or too short, or leave no room for the others. So {so}.{~Line}
so_not(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_could_cover(Clue, Step), line_of(Clue, Line).
see(Line).

% Whichever run it is (4): The shaded cells of {Line} could belong to different runs of {Clue}. Whichever they are, {so}.
so(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_could_spare(Clue, Step), line_of(Clue, Line).
see(Line).
